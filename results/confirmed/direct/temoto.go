//go:build ignore

// Usage: temoto.go temoto FILE AGENT URL. Prints whether the library allows the URL.
package main

import (
	"fmt"
	"log"
	"net/url"
	"os"
	"strings"

	"github.com/temoto/robotstxt"
)

func main() {
	robots := must(robotstxt.FromBytes(must(os.ReadFile(os.Args[2]))))
	// RequestURI would escape what is not ASCII, and so do part of the library's work.
	address, _, _ := strings.Cut(os.Args[4], "#")
	_, path, _ := strings.Cut(address, must(url.Parse(address)).Host)
	fmt.Println(robots.TestAgent("/"+strings.TrimPrefix(path, "/"), os.Args[3]))
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
