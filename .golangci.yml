version: "2"
linters:
  default: standard
  enable: [errorlint, gocritic, misspell, revive, unconvert, unparam]
  settings:
    misspell:
      # Misspelt keys are among the things that the suite tests.
      ignore-rules: [dissallow, disalow, alow]
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
