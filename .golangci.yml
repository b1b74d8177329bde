version: "2"
linters:
  enable: [copyloopvar, errorlint, misspell, unconvert, usetesting]
  settings:
    misspell:
      ignore-rules: [analyse]
formatters:
  enable: [gofmt]
