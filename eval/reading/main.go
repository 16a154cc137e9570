// Command reading scores the conversation source on labelled pull requests, finding by finding.
//
//	go run ./eval/reading [-show lines|missed] pulls.jsonl
//
// The file's format is that of the type sample. Each pull request is planned as if it had just
// been merged, with the default inputs, and with write access for every author but the apps.
package main

import (
	"flag"
	"fmt"
	"os"
	"slices"
)

func main() {
	show := flag.String("show", "", "also print every `lines` with what it names, or the open findings that were missed")
	flag.Parse()
	if flag.NArg() != 1 || !slices.Contains([]string{"", "lines", "missed"}, *show) {
		fmt.Fprintln(os.Stderr, "usage: reading [-show lines|missed] pulls.jsonl")
		os.Exit(2)
	}
	if err := run(flag.Arg(0), *show); err != nil {
		fmt.Fprintln(os.Stderr, "reading:", err)
		os.Exit(1)
	}
}

func run(path, show string) error {
	samples, err := loadFile(path)
	if err != nil {
		return err
	}
	measure(os.Stdout, samples, show).print(os.Stdout)
	return nil
}
