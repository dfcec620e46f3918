import { commonFolder, isDocument } from '../support/paths.js';
import type { Source } from './sources.js';

const MAKEFILE = /(^|\/)(GNU)?makefile(\.txt)?$/i;
const BUILD_SETTINGS =
  /(^|\/)(package\.json|CMakeLists\.txt|pom\.xml|build\.gradle(\.kts)?|pyproject\.toml|requirements\.txt|Cargo\.toml|go\.mod)$/;

/** A student's files, as they were before any of their code had run. */
export class Project {
  constructor(
    readonly files: readonly string[],
    readonly sources: readonly Source[],
  ) {}

  get makefiles(): string[] {
    return this.files.filter((file) => MAKEFILE.test(file));
  }

  /** The deepest folder that holds all of its code, and the files that say how to build that. */
  get root(): string {
    const settings = this.files.filter((file) => BUILD_SETTINGS.test(file));
    const code = this.sources.map(({ path }) => path);
    // It may be in a language that only the grader's --build knows.
    const work = code.length > 0 ? code : this.files.filter((file) => !isDocument(file));
    return commonFolder([...work, ...this.makefiles, ...settings]);
  }

  sourcesIn(language: string): Source[] {
    return this.sources.filter((source) => source.language === language);
  }
}
