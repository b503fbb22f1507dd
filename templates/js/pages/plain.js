// A page with no script of its own, whose links still carry the reader's choices.
import { carryChoices } from "../ui/links.js";

carryChoices();
