/** A mistake's number is not calibrated, so people are told only "likely" or "possible". */
export const isLikely = ({ likelihood }: { likelihood: number }) => likelihood >= 0.25;
