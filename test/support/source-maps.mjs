// So that a stack from a bundled test names the lines of its source.
process.setSourceMapsEnabled(true);
