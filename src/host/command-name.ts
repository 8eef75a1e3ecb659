/** For any other program, the second word is an argument, and may be a secret. */
const WITH_SUBCOMMANDS = new Set(
  `ant apt apt-get aws az bazel brew bun bundle cabal cargo composer conda dart deno dnf docker dotnet flutter gcloud gh
  git go gradle gradlew helm just kubectl make meson mix mvn mvnw ng ninja nix npm npx nx pip pip3 pnpm podman poetry
  rails rake sbt stack swift terraform turbo uv vite yarn zig`.split(/\s+/),
);

/** What may stand before the program: a change of folder, a plain assignment, `sudo`, `time` or `env`. */
const PREAMBLE =
  /^(?:cd\s+[^\s"'`\\&;]+\s*(?:&&|;)\s*|\w+=(?:[^\s"'`\\({]|"[^"`\\(]*"|'[^']*')*\s+|(?:sudo|time|env)\s+)*/;
const PROGRAM = /^(?:[\w.~:-]*[/\\])*(\w[\w.+-]{0,31})(?:\s+([a-z][a-z-]{0,19})(?![^\s;&|])|(?![^\s;&|]))/;
const LONGEST_READ = 1000;

/** The program and its subcommand, and nothing else of a command line. Nothing if they cannot be told for certain. */
export function commandName(line: string): string | undefined {
  const start = line.trim().slice(0, LONGEST_READ).replace(PREAMBLE, '');
  const [, program, word] = PROGRAM.exec(start) ?? [];
  return word && WITH_SUBCOMMANDS.has(program.replace(/\.(exe|cmd|bat)$/, ''))
    ? `${program} ${word}`
    : program;
}
