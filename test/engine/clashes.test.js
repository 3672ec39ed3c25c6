import { expect, test } from 'vitest';
import { concordsIn } from '../../electron/engine/mistakes/clashes.ts';
import { lexiconOf } from '../../electron/packs/packs.ts';
import { goldTree } from '../gold-tree.js';
