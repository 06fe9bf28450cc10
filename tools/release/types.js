// Writes every package's declarations into its dist/, for ESM and for CJS. One pass of the compiler over the whole
// workspace is several times quicker than a pass of tsup for each package.
import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import ts from 'typescript';
import { packages, root } from './workspace.js';

const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, root);
const declarationsOnly = { noEmit: false, incremental: false, declaration: true, emitDeclarationOnly: true };
const program = ts.createProgram(fileNames, { ...options, ...declarationsOnly });

/** Node's resolution wants the whole name of the file in a relative import. */
function withExtensions(text, source, extension) {
  return text.replace(/(?<=(?:from |import |import\()['"])\.[^'"]*/g, (path) =>
    existsSync(resolve(dirname(source), `${path}.ts`)) ? `${path}.${extension}` : `${path}/index.${extension}`,
  );
}

for (const { folder } of packages) {
  for (const source of ts.sys.readDirectory(join(folder, 'src'), ['.ts'])) {
    const target = join(folder, 'dist', relative(join(folder, 'src'), source).replace(/ts$/, 'd'));
    const { diagnostics } = program.emit(program.getSourceFile(source), (_, text) => {
      ts.sys.writeFile(`${target}.ts`, withExtensions(text, source, 'js'));
      ts.sys.writeFile(`${target}.cts`, withExtensions(text, source, 'cjs'));
    });
    if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
  }
}
