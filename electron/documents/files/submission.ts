export interface Submission {
  learner: string;
  text: string;
  /** As the table gives it: a code or a name. */
  native?: string;
  /** Why this row, sheet or file of many has no text. The whole sentence, to be shown as it is. */
  problem?: string;
}

/** A table whose headings are not the expected ones gives them instead, for the user to say which is which. */
export type Submissions = { essays: Submission[] } | { headings: string[] };
