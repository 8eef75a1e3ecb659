import type { Offer } from '../protocol/actions';
import type { Notice } from '../protocol/to-board';
import { searchingWords } from '../text/hints';
import type { Presenter } from './presenter';

/** For a quicker search than this, the notice would only flicker. */
const SHOW_AFTER_MS = 200;

/** Says "Searching…" once a search has taken a moment. */
export class SearchNotice {
  private readonly notice: Notice;
  private readonly timer: ReturnType<typeof setTimeout>;

  constructor(
    private readonly presenter: Presenter,
    offers?: readonly Offer[],
  ) {
    this.notice = { text: searchingWords(), tone: 'busy', offers };
    this.timer = setTimeout(() => presenter.reply(this.notice), SHOW_AFTER_MS);
  }

  /** A reply that has taken its place stays. */
  end(): void {
    clearTimeout(this.timer);
    this.presenter.amend(this.notice, undefined);
  }
}
