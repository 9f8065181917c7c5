package main

import (
	"fmt"
	"io"
	"time"
)

func adapterNames(bool) []string { return nil }

func adapterSubject(name string, _ time.Duration, _ io.Writer) (subject, error) {
	return subject{}, fmt.Errorf("there is no adapter %q", name)
}
