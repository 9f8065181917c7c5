package fuzz

var Samples = samples
