import manifest from "../../assets/pictures/portraits.json";
import type { PortraitsArt } from "../view/art/art-types.ts";

export const { title: TITLE_ART, faces: FACES } = manifest as unknown as PortraitsArt;
