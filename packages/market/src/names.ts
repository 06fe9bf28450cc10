import { detach } from '@openbell/tables';
import type { Code } from './types';

const HAN = /\p{Script=Han}/u;
const LEGAL_FORM =
  /[\s,]+(?:& |and )?(?:co|company|corp|corporation|inc|incorporated|ltd|limited|plc|k\.?k|ag|s\.?a|n\.?v)\.?$/i;
const SPECIAL = /^S?\*?ST/;

function tidy(name: string): string {
  const plain = name.normalize('NFKC').replace(/\s+/g, ' ').trim();
  // Quote screens pad short names, and put XD, XR or DR before a name on its ex-date.
  return HAN.test(plain) ? plain.replaceAll(' ', '').replace(/^(XD|XR|DR)(?=\p{Script=Han})/u, '') : plain;
}

/** A company's name, and the shorter forms that news uses: without its legal form, share class or `*` of `*ST`. */
export function formsOf(name: string): string[] {
  let form = tidy(name);
  const forms = [form];
  while (LEGAL_FORM.test(form)) forms.push((form = form.replace(LEGAL_FORM, '')));
  form = form.replace(/^株式会社|(股份)?有限公司$|株式会社$|(?<=\p{Script=Han})(A|-[UWD]+)$/gu, '');
  forms.push(form);
  if (SPECIAL.test(form) && HAN.test(form)) {
    const core = form.replace(SPECIAL, '');
    // Two characters alone are too often a common word: ST生物.
    forms.push(`ST${core}`, ...(core.length > 2 ? [core] : []));
  }
  return [...new Set(forms)];
}

/** The names that the files give to stocks. */
export class Names {
  private readonly codesByName = new Map<string, Set<Code>>();
  private readonly codesByForm = new Map<string, Set<Code>>();

  add(name: string, code: Code): void {
    if (!name || this.codesByName.get(name)?.has(code)) return;
    const own = detach(name);
    this.codesByName.set(own, (this.codesByName.get(own) ?? new Set<Code>()).add(code));
    for (const form of formsOf(own))
      this.codesByForm.set(form, (this.codesByForm.get(form) ?? new Set<Code>()).add(code));
  }

  /** The stock of that name, if there is just one. */
  codeOf(name: string): Code | undefined {
    const codes = formsOf(name)
      .map((form) => this.codesByForm.get(form))
      .find(Boolean);
    return codes?.size === 1 ? [...codes][0] : undefined;
  }

  forms(): ReadonlyMap<string, ReadonlySet<Code>> {
    return this.codesByForm;
  }
}
