import { chainTo, childOf } from '../../../model/repo-path.ts';
import { shellWord } from '../../../model/shell-word.ts';
import { manifestValue } from '../../../repo/manifest.ts';
import { node } from './node.ts';
import type { Ecosystem, Place } from './place.ts';
import { python } from './python.ts';

const go: Ecosystem = {
  manifest: /^go\.(mod|work)$/,
  commands(place, manifest) {
    const tested = place.someTests(/\/[^/]+_test\.go$/)?.replace(/\/[^/]+\.go$/, '');
    const all = allGoPackages(place);
    if (all === '') return [];
    const golangci = ['yml', 'yaml', 'toml', 'json'].some((extension) => place.has(`.golangci.${extension}`));
    return place.offer(manifest, {
      build: `go build ${all}`,
      test: `go test ${all}`,
      'test-one': tested && !isInOtherModule(place, tested) && `go test ${shellWord(`./${tested}/...`)}`,
      lint: golangci && place.has('go.mod') ? 'golangci-lint run' : `go vet ${all}`,
    });
  },
};

/** At the top of a workspace, `./...` matches no module. */
function allGoPackages(place: Place): string {
  if (place.has('go.mod')) return './...';
  const modules = place.members(/^go\.mod$/);
  return modules.map(({ path }) => shellWord(`./${path}/...`)).join(' ');
}

function isInOtherModule(place: Place, directory: string): boolean {
  const belowPlace = chainTo(directory).slice(1);
  return !place.has('go.work') && belowPlace.some((above) => place.has(`${above}/go.mod`));
}

const rust: Ecosystem = {
  manifest: /^Cargo\.toml$/,
  commands(place, manifest) {
    const member = place.members(/^Cargo\.toml$/).find(({ name }) => name)?.name;
    const all = member ? ' --workspace' : '';
    return place.offer(manifest, {
      build: `cargo build${all}`,
      test: `cargo test${all}`,
      'test-one': member && `cargo test -p ${shellWord(member)}`,
      lint: `cargo clippy${all}`,
      format: 'cargo fmt',
    });
  },
};

const ruby: Ecosystem = {
  manifest: /^Gemfile$/,
  commands(place, manifest) {
    const run = (tool: string) => (place.has(`bin/${tool}`) ? `bin/${tool}` : `bundle exec ${tool}`);
    const minitest = place.someTests(/^test\/(?!system).*_test\.rb$/);
    const spec = place.someTests(/^spec\/.*_spec\.rb$/);
    const [test, file] =
      minitest && place.has('bin/rails') ? ['bin/rails test', minitest] : [spec && run('rspec'), spec];
    return place.offer(manifest, {
      test: test ?? (minitest && /TestTask/.test(place.text('Rakefile')) && `${run('rake')} test`),
      'test-one': test && file && `${test} ${shellWord(file)}`,
      lint: place.has('.rubocop.yml') ? run('rubocop') : place.has('.standard.yml') && run('standardrb'),
    });
  },
};

const php: Ecosystem = {
  manifest: /^composer\.json$/,
  commands(place, manifest) {
    const file = childOf(place.directory, manifest);
    const script = (name: string) =>
      manifestValue(place.snapshot, file, 'scripts', name) !== undefined && `composer ${name}`;
    return place.offer(manifest, {
      test: script('test') || (place.has('artisan') && place.has('tests') && 'php artisan test'),
      lint: script('lint'),
      format: script('format'),
    });
  },
};

const gradle: Ecosystem = {
  manifest: /^(build|settings)\.gradle(\.kts)?$/,
  commands(place, manifest) {
    const tool = wrapperOf(place, 'gradlew') ?? 'gradle';
    const module = testedModule(place, /^build\.gradle/);
    return place.offer(manifest, {
      build: `${tool} assemble`,
      test: `${tool} test`,
      'test-one': module && `${tool} ${shellWord(`:${module.replaceAll('/', ':')}:test`)}`,
      format: /spotless/.test(place.text('build.gradle', 'build.gradle.kts')) && `${tool} spotlessApply`,
    });
  },
};

const maven: Ecosystem = {
  manifest: /^pom\.xml$/,
  commands(place, manifest) {
    const tool = wrapperOf(place, 'mvnw') ?? 'mvn';
    const module = testedModule(place, /^pom\.xml$/);
    const uses = (plugin: string) => place.text(manifest).includes(plugin);
    return place.offer(manifest, {
      build: `${tool} package -DskipTests`,
      test: `${tool} test`,
      'test-one': module && `${tool} test -pl ${shellWord(module)} -am`,
      lint: uses('maven-checkstyle-plugin') && `${tool} checkstyle:check`,
      format: uses('spotless-maven-plugin') && `${tool} spotless:apply`,
    });
  },
};

function wrapperOf({ snapshot, directory }: Place, name: string): string | undefined {
  const levelsUp = chainTo(directory)
    .reverse()
    .findIndex((above) => snapshot.lists(childOf(above, name)));
  return levelsUp < 0 ? undefined : ('../'.repeat(levelsUp) || './') + name;
}

function testedModule(place: Place, manifest: RegExp): string | undefined {
  return place.members(manifest).find(({ path }) => place.has(childOf(path, 'src/test')))?.path;
}

const DOTNET_PROJECT = /\.(slnx?|[cf]sproj)$/;

const dotnet: Ecosystem = {
  manifest: DOTNET_PROJECT,
  commands(place) {
    const projects = place.snapshot.namesIn(place.directory).filter((name) => DOTNET_PROJECT.test(name));
    const manifest = projects.find((name) => name.includes('.sln')) ?? projects[0] ?? '';
    // With two of them side by side, dotnet refuses to choose.
    const target = projects.length > 1 ? ` ${shellWord(manifest)}` : '';
    const tests = place.find(/Tests?\.[cf]sproj$/);
    return place.offer(manifest, {
      build: `dotnet build${target}`,
      test: tests && `dotnet test${target}`,
      'test-one': tests !== manifest && tests && `dotnet test ${shellWord(tests)}`,
      format: `dotnet format${target}`,
    });
  },
};

/** A directory's main language comes before the `package.json` that builds its assets. */
export const ECOSYSTEMS = { go, rust, ruby, php, python, gradle, maven, dotnet, node };

export type EcosystemName = keyof typeof ECOSYSTEMS;
