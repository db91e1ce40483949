import type { Tier, Topic } from '../../model/rule.ts';

/** Regular expressions separated by a comma and white space. They are in lower case, match any case, and match whole Latin words.
 * Where several match at one place, the one that is written longest counts. */
export type Terms = string;

/**
 * `change` is `edit` that does not speak of new files. `use` names a command only when its object plainly is one.
 * `work` is what people do on a branch. `other` is anything that a hook cannot see.
 */
export type Verb =
  | 'edit'
  | 'change'
  | 'create'
  | 'delete'
  | 'move'
  | 'read'
  | 'commit'
  | 'push'
  | 'run'
  | 'use'
  | 'work'
  | 'other';

/** What shapes a sentence. */
export type Cue =
  /** Forbids what follows, but only where an imperative can stand: "Dialogs don't reset" is no rule. */
  | 'imperative'
  /** What may stand right before an imperative. */
  | 'opener'
  /** Forbids wherever it stands. */
  | 'prohibition'
  /** What stands before the subject of a ban and does not limit it: "as the guide says,". */
  | 'preamble'
  /** Forbids the second of two things: "use `a`, not `b`". */
  | 'contrast'
  /** In the better choice, leads to the tool and is no condition: "run it through `make`". */
  | 'route'
  /** What follows it in a prohibition is the better choice. */
  | 'insteadOf'
  /** Looks like a prohibition and forbids nothing. */
  | 'permission'
  /** After a prohibition, makes it a duty: "don't forget". */
  | 'omission'
  | 'duty'
  | 'ask'
  /** The rest of an `ask` phrase that the action splits: "before X, ask", "only X when asked". */
  | 'askRemainder'
  /** "Only". */
  | 'exclusive'
  /** Turns a prohibition into Ask first. */
  | 'approval'
  /** The same as a whole sentence after the prohibition. */
  | 'askFirst'
  /** A later clause that ends in a waiver for the ban before it: "it is forbidden unless asked". */
  | 'waiver'
  /** The words that say of a path that it stays as it is: "treat … as read-only". */
  | 'untouchable'
  /** A whole title that says so of the paths below it. */
  | 'untouchableTitle'
  /** The same as a label before paths. */
  | 'untouchableLabel'
  | 'appendOnly'
  /** Says of a file that lines are still added to it. */
  | 'growth'
  /** A whole title above things inside files. */
  | 'partTitle'
  /** A whole title above what people do wrong: "Anti-patterns". */
  | 'mistakeTitle'
  /** A whole title that bans the items below it without being a tier's name: "Forbidden patterns". */
  | 'banTitle'
  /** Ends such a title when the items are commands. */
  | 'commandTitle'
  /** A whole label that only sorts those commands: "Git writes". */
  | 'commandGroup'
  /** A verb form that has its object before it: "never committed". */
  | 'participle'
  /** Opens the description of an act, which is no order to do it: "using". */
  | 'deed'
  /** Opens an item that names a deed with any verb: "tagging". */
  | 'gerund'
  /** Makes such an item a sentence of its own. */
  | 'predication'
  /** May only describe, so it counts only where a hook can enforce the result: "`.env` is never committed". */
  | 'habit'
  /** The same for "agents never". */
  | 'agentHabit'
  /** The same for the words around "pushing" in "leave pushing to the user". */
  | 'leftToPeople'
  /** The same for the "not" of "not hand-edited". */
  | 'notByHand'
  /** The same for the "no" in "No `git push --force`". */
  | 'absence'
  /** The same at the end of a list of virtues. */
  | 'lastAbsence'
  /** The same before a kind of file. */
  | 'absentKind'
  /** Runs up to the worse choice: "prefer … over". */
  | 'preference'
  /** Shows that "create commits" is not about what was spoken of just before. */
  | 'ownDeed'
  /** Said of a branch, after which a ban may be about that branch alone. */
  | 'protection'
  /** Shows that a later "do not commit or push" is about the act. */
  | 'gitTalk'
  /** Makes a sentence a lead-in even when it ends in a full stop. */
  | 'announcement'
  /** Ends a clause. */
  | 'boundary'
  /** Opens a clause that limits the rules after it. */
  | 'premise'
  /** A condition that names when the ban does not hold. */
  | 'exemption'
  /** Opens a heading that limits the rules below it. */
  | 'occasion'
  /** Opens a clause that limits the rule before it. */
  | 'proviso'
  /** After "only when asked", opens another case in which nobody need be asked. */
  | 'otherOccasion'
  /** Says that something is allowed after all. */
  | 'allowance'
  /** Opens an allowance that names its own act, which may have nothing to do with the rule. */
  | 'offer'
  /** Opens a sentence that says what to do instead. */
  | 'alternative'
  /** Said of a command that another tool should run: "raw". "Bare" may also mean "without arguments". */
  | 'unwrapped'
  /** The path after it is where something comes from, so a later "it" does not mean that path. */
  | 'source'
  /** So is any path before this. */
  | 'producer'
  /** After a path, says that others are made from it. */
  | 'authority'
  /** After a path that `source` would pass over, says that it is made itself. */
  | 'gloss'
  /** Brings in one more path, so that a remark after that is about it alone. */
  | 'addition'
  /** The path after it is where something made goes: "synced to". */
  | 'destination'
  /** Said of whole files, so a later "it" means the file and not something in it. */
  | 'fileStatus'
  /** Says of the path before it that it is made from something else: "is generated". */
  | 'derivation'
  /** Opens a sentence that says what a whole directory is: "`old/` holds". */
  | 'introduction'
  /** Done to files, and seldom to what is in them. */
  | 'editing'
  /** Says where its subject is: "lives in". */
  | 'location'
  /** After a subject, opens what it is: "is the". */
  | 'identity'
  /** Tells "them" from "it", and "are" from "is". */
  | 'plural'
  /** After a directory, opens what it holds. */
  | 'containing'
  /** The title of a column that says whether a row's files may be edited. */
  | 'editableTitle'
  /** Opens a cell that says no. */
  | 'refusal'
  /** In a title, says that the rules below it are examples or past. */
  | 'withdrawal'
  /** An item that only keeps a place. */
  | 'placeholder'
  | 'guidanceMark';

export type Note = 'instead' | 'why' | 'who' | 'review';

/** The small words inside a prohibition. A word that is not listed makes the rule conditional. */
export type Particle =
  | 'filler'
  | 'or'
  | 'and'
  | 'within'
  | 'toward'
  | 'with'
  | 'except'
  | 'example'
  | 'pronoun'
  /** Also the words that suit a file but would narrow a command: "the root `tsc`". */
  | 'file'
  | 'directory'
  | 'commandNoun'
  | 'passive'
  | 'existing'
  | 'byHand'
  /** "Do not commit automatically" leaves it to a person to ask for it. */
  | 'unbidden'
  /** "Do not commit yourself" is about the act, whatever came before. */
  | 'yourself'
  /** A task and the word before its tool: "start the server with". */
  | 'errand'
  /** "Files ending in". */
  | 'suffix'
  /** Said of a command that is fine in another form, so the text has to name that form. */
  | 'bare'
  | 'branch'
  /** What a command is for anyway. It narrows a rule about a file, but not one about that command. */
  | 'purpose'
  /** The same for a flag: "to skip the hooks". */
  | 'effect'
  | 'condition'
  /** A condition that narrows only the noun before it. */
  | 'relative'
  /** The translations beside the one that the text names. */
  | 'otherLocales'
  | 'addDependency';

/** What is known of a word that otherwise counts as unknown. */
export type Role =
  /** A kind of whole file: "fixtures". */
  | 'contents'
  /** Something inside a file: "signatures". */
  | 'part'
  /** Leads away from the name after it, or opens a reason: "besides", "(to keep …)". */
  | 'relation'
  /** Picks some of a kind: "unrelated". */
  | 'selective'
  /** Picks those that are not there yet. */
  | 'novel';

/** What a command may be run for. */
export type Job = 'testing' | 'building' | 'formatting' | 'checking';

export interface Vocabulary {
  /** Whether the object comes before its verb. */
  verbLast: boolean;
  /** Every cue that makes a rule holds one of these, as does every tier's name. Text without any is not read. */
  hints: Terms;
  /** The whole text of a heading or label that opens a tier. */
  tiers: Record<Tier, Terms>;
  notes: Record<Note, Terms>;
  cues: Record<Cue, Terms>;
  verbs: Record<Verb, Terms>;
  /** Verbs together with their object: "create commits". */
  wholeDeeds: Record<Extract<Verb, 'commit' | 'push' | 'other'>, Terms>;
  particles: Record<Particle, Terms>;
  topics: Record<Topic, Terms>;
  /** "To run the tests". */
  jobs: Record<Job, Terms>;
  /** Commands that people name in words. A key lists several with " or ". */
  commands: Record<string, Terms>;
  /** Verbs that name a command only beside "commit", "push" or one another. */
  gitVerbs: Record<string, Terms>;
  roles: Record<Role, Terms>;
}

/** English has terms for every key. The other languages are read together with it, and leave out what they lack. */
export type PartialVocabulary = {
  [Key in keyof Vocabulary]: Vocabulary[Key] extends object ? Partial<Vocabulary[Key]> : Vocabulary[Key];
};
