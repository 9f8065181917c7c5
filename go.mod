module github.com/robotstest/robotstest

go 1.26.8
