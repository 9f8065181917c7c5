package: gpyrobotstxt
version: 1.0.0
capabilities: [match]
family: google
