import { Reviews, type Line, type ReviewRequest, type TimedReview } from '../../analysis/reviews';
import type { Session } from '../session';

/** A session's one memory of reviews. */
export class SessionReviews extends Reviews {
  constructor(session: Session) {
    super(session.analysis);
  }
}

/** Reviews a line in the background, or joins the review of it that is under way or done. It is not counted as help. */
export function reviewLine(session: Session, line: Line, request: ReviewRequest): Promise<TimedReview> {
  return session.service(SessionReviews).of(line, request);
}
