import { groupBy } from '../../../model/group-by.ts';
import { code } from '../../../model/prose.ts';
import { childOf, isWithin, parentOf } from '../../../model/repo-path.ts';
import type { Snapshot } from '../../../repo/snapshot.ts';
import { workspacePackages, type WorkspacePackage } from '../../../repo/workspaces.ts';
import { sizeOf } from '../scope.ts';
import { PURPOSES, type Purpose, type SurveyCommand } from '../types.ts';

const NOT_OURS = /(^|\/)(\.\w+|vendor|testdata|fixtures|examples?|templates?|dummy)\//;

/** Anything but a string means that there is no such command. */
export type CommandsByPurpose = Partial<Record<Purpose, string | false | undefined>>;

/** One language's tools. */
export interface Ecosystem {
  /** The name of a file that makes a directory a project. */
  manifest: RegExp;
  commands(place: Place, manifest: string): SurveyCommand[];
}

/** A directory in which commands run. Its paths are relative to it. */
export class Place {
  readonly snapshot: Snapshot;
  readonly directory: string;

  constructor(snapshot: Snapshot, directory: string) {
    this.snapshot = snapshot;
    this.directory = directory;
  }

  has(path: string): boolean {
    return this.snapshot.exists(childOf(this.directory, path));
  }

  /** The text of those of `paths` that exist. */
  text(...paths: string[]): string {
    return paths.map((path) => this.snapshot.text(childOf(this.directory, path)) ?? '').join('\n');
  }

  /** The least deeply nested file that matches. */
  find(pattern: RegExp): string | undefined {
    const depthOf = (file: string) => file.split('/').length;
    return this.matching(pattern).sort((a, b) => depthOf(a) - depthOf(b))[0];
  }

  /** An example of a part of the tests: the directory with the most, or a file where one directory has them all. */
  someTests(pattern: RegExp): string | undefined {
    const files = this.matching(pattern);
    const parts = [...groupBy(files, parentOf)].filter(
      ([directory]) =>
        !/e2e|integration|^(tests?|spec)$/.test(directory) &&
        !files.every((file) => isWithin(file, directory)),
    );
    return parts.sort((a, b) => b[1].length - a[1].length)[0]?.[0] ?? files[0];
  }

  /** The workspace packages below it that have this manifest, the largest first. */
  members(manifest: RegExp): (WorkspacePackage & { path: string })[] {
    return workspacePackages(this.snapshot)
      .filter(({ directory }) => directory !== this.directory && isWithin(directory, this.directory))
      .filter(({ directory }) => this.snapshot.namesIn(directory).some((name) => manifest.test(name)))
      .map((member) => ({ ...member, path: this.relative(member.directory) }))
      .sort((a, b) => sizeOf(this.snapshot, b.directory) - sizeOf(this.snapshot, a.directory));
  }

  /** The commands, with `file` as their evidence. */
  offer(file: string, commands: CommandsByPurpose): SurveyCommand[] {
    const evidence = `follows from ${code(childOf(this.directory, file))}`;
    return PURPOSES.flatMap((purpose) => {
      const command = commands[purpose];
      return command ? [{ purpose, command, directory: this.directory, evidence }] : [];
    });
  }

  private matching(pattern: RegExp): string[] {
    const files = this.snapshot.filesUnder(this.directory).map((file) => this.relative(file));
    return files.filter((file) => pattern.test(file) && !NOT_OURS.test(file));
  }

  private relative(path: string): string {
    return this.directory === '' ? path : path.slice(this.directory.length + 1);
  }
}
