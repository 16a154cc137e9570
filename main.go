// Command tail-issues files the findings that a merged pull request's review
// left behind as issues, each exactly once.
package main

import (
	"net/http"
	"os"
	"os/signal"
	"syscall"

	"tail-issues/internal/action"
)

// version is set by the release build.
var version = "dev"

func main() {
	signal.Ignore(syscall.SIGPIPE) // a closed pipe must not cut an item short
	os.Exit(action.Main(action.Process{
		Version: version, Args: os.Args[1:], Getenv: os.Getenv,
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
		Transport: http.DefaultTransport, Signals: signals, Exit: os.Exit,
	}))
}

func signals() <-chan os.Signal {
	c := make(chan os.Signal, 3)
	signal.Notify(c, os.Interrupt, syscall.SIGTERM)
	return c
}
