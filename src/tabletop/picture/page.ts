// A picture's measures, and the three ways in which its parts are arranged.
export const WIDTH = 1200;
export const HEADER = 68;
export const RIM = 48;
export const MARGIN = 16;
/** No piece is narrower: 14 pixels, where the picture is shown 400 wide. */
export const LEAST_PIECE = (14 * WIDTH) / 400;

/** A panel's picture is scaled down to this, as it is glanced at on a phone after every tap. */
export const PANEL_WIDTH = 750;

/** The room that the table has, in pixels. A desktop shows a tall picture small, so none is taller than it must be. */
export interface Page {
  readonly top: number;
  readonly width: number;
  readonly heights: readonly [least: number, most: number];
}

const FULL_WIDTH = WIDTH - 2 * RIM;
const SIDED_WIDTH = 816;
/** The ratio between the scales at which a table is shown, which are few so that pictures share their stamps. */
export const ZOOM_STEP = Math.sqrt(FULL_WIDTH / SIDED_WIDTH);

/** The title above the table, and the standings below. */
export const STACKED: Page = { top: HEADER + RIM, width: FULL_WIDTH, heights: [620, 920] };
/** For action that runs north and south: the title and the standings are in a column to the right. */
export const SIDED: Page = { top: RIM, width: SIDED_WIDTH, heights: [940, 1000] };
/** A panel's, with no title or standings. */
export const CLOSE: Page = { top: RIM, width: FULL_WIDTH, heights: [680, 960] };
