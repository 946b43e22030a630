import { useLayoutEffect } from "preact/hooks";
import type { Stage } from "../../view/stage.ts";

/** Tells the picture where the monitor's floor plan is drawn, so that nobody stands under it. */
export function usePlanCover(stage: Stage, monitorUp: boolean): void {
  useLayoutEffect(() => {
    const measure = (): void => {
      const plan = document.querySelector<SVGSVGElement>(".camera-plan");
      const matrix = plan?.getScreenCTM();
      if (!plan || !matrix) return;
      // The building may fill only a part of its element.
      const { x, y, width, height } = plan.viewBox.baseVal;
      const corner = new DOMPoint(x, y).matrixTransform(matrix);
      stage.keepClear({
        x: corner.x,
        y: corner.y,
        width: width * matrix.a,
        height: height * matrix.d,
      });
    };
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, [stage, monitorUp]);
}
