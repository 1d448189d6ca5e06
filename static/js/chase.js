import { inOrder } from "./in-order.js";

inOrder("chase-form");
