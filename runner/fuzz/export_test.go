package fuzz

var (
	Samples     = samples
	ReadSamples = readSamples
)
