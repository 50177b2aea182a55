version: "0.1.0"
description: Run-length sprites with transparency, drawn from flash with no heap
license: MIT
tags: [sprites, graphics, display]
dependencies:
  idf: ">=5.0"
files:
  exclude: ["art/**/*", "bench/**/*", "examples/**/*", "tests/**/*", "web/**/*", "z80/**/*"]
