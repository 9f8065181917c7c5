package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/robotstest/robotstest/cases"
	"github.com/robotstest/robotstest/cases/export"
	"github.com/robotstest/robotstest/cases/textproto"
	"github.com/robotstest/robotstest/spec"
	"github.com/robotstest/robotstest/spec/textfile"
)

type exportOptions struct {
	cases       browseFlags
	format, out string
	schema      bool
}

func newCasesExportCommand() *cobra.Command {
	var o exportOptions
	cmd := &cobra.Command{
		Use:   "export [ID...]",
		Short: "Write the corpus as one JSON file, or as Google's textproto",
		Long: `Export writes cases for tests that run without robotstest. JSON has every
profile, unless you choose one. Google's textproto has only the verdicts that
one profile demands, by default google's. Fetch cases need a server, and are
left out of both.`,
		Example: `  robotstest cases export --out corpus.json
  robotstest cases export --schema --out corpus.schema.json
  robotstest cases export --format textproto --profile rfc9309 > rfc9309.textproto`,
		RunE: o.run,
	}
	o.cases.addTo(cmd)
	formatFlag(cmd, &o.format, "json", "textproto")
	cmd.Flags().StringVar(&o.out, "out", "", "write to this `FILE` in place of standard output")
	cmd.Flags().BoolVar(&o.schema, "schema", false, "write the JSON Schema of the export, not the cases")
	return cmd
}

func (o *exportOptions) run(cmd *cobra.Command, ids []string) error {
	var data bytes.Buffer
	switch {
	case o.schema && o.format != "json":
		return errors.New("--schema describes only --format json")
	case o.schema:
		data.WriteString(export.Schema)
	default:
		if err := o.export(cmd.Context(), &data, cmd.ErrOrStderr(), ids); err != nil {
			return err
		}
	}
	if o.out != "" {
		return textfile.Replace(o.out, data.Bytes())
	}
	_, err := data.WriteTo(cmd.OutOrStdout())
	return err
}

func (o *exportOptions) export(ctx context.Context, w, log io.Writer, ids []string) error {
	write, profile := export.Write, cmp.Or(o.cases.profile, spec.Google)
	if o.format == "textproto" {
		o.cases.profile = "" // the writer needs the RFC's expectations too, for its STANDARD label
		write = func(w io.Writer, all []cases.Case) (int, error) { return textproto.Write(w, all, profile) }
	}
	chosen, err := o.cases.browse(ctx, ids)
	if err != nil {
		return err
	}
	if o.out != "" && slices.ContainsFunc(chosen.cases, func(c cases.Case) bool { return !c.BuiltIn && sameFile(c.File, o.out) }) {
		return fmt.Errorf("--out would overwrite %s, which the cases come from", o.out)
	}
	files, err := onlyFiles(chosen.cases, o.format)
	if err != nil {
		return err
	}
	written, err := write(w, files)
	if err != nil {
		return err
	}
	if written == 0 {
		return fmt.Errorf("%s can express none of the selected checks; see `robotstest cases export --help`", o.format)
	}
	selected := 0
	for _, c := range files {
		selected += len(c.Checks)
	}
	if written < selected {
		fmt.Fprintf(log, "wrote %d of %d checks; %s cannot express the others\n", written, selected, o.format)
	}
	return nil
}
