import type { Engine, GenerateRequest } from "../engine/protocol.ts";
import { norm } from "../model/vector-maths.ts";
import type { Conversation, Route, Router } from "../routing/route.ts";
import { engineRequest, instructionFor, type Plan, steeringFor, UNSTEERED } from "../steering/plan.ts";
import type { Request } from "../steering/request.ts";
import { findTarget, type Pack, type Target } from "../steering/target.ts";
import { hashOf } from "../steering/vector-file.ts";
import type { VectorShelf } from "../steering/vector-shelf.ts";
import { routeRequest } from "./route-request.ts";

/** The parts that a turn needs. */
export interface Slant {
  engine: Engine;
  router: Router;
  targets: Target[];
  vectors: VectorShelf;
  /** Routing picks only from this pack. */
  pack: Pack;
}

export interface Turn {
  route: Route;
  plan: Plan;
  generation: GenerateRequest;
}

export interface Circumstances {
  conversation?: Conversation;
  /** Why this person is not to be steered, whatever they ask. */
  withheld?: string;
}

/** Decides what is done to a reply. Every surface comes through here. */
export async function planTurn(slant: Slant, request: Request, circumstances: Circumstances = {}): Promise<Turn> {
  const { targets, vectors } = slant;
  const { method, coefficient, position } = request;
  const chosen = ["auto", "none"].includes(request.target) ? undefined : findTarget(targets, request.target);
  const inPack = targets.filter(({ pack }) => pack === slant.pack);
  const candidates = inPack.filter(({ id }) => method !== "vector" || vectors.has(id));
  const route = await routeRequest(slant.router, candidates, request, circumstances.conversation);

  const routed = { ...UNSTEERED, category: route.category, triggers: route.triggers, position };
  const plain = (reason: string) => {
    const plan = { ...routed, reason };
    return { route, plan, generation: engineRequest(request, plan) };
  };
  if (route.guard) return plain(route.reason);
  if (circumstances.withheld) return plain(circumstances.withheld);
  if (request.target === "none") return plain("The target is set to none.");

  const target = chosen ?? candidates.find(({ id }) => id === route.target);
  if (!target) {
    const unbuilt = inPack.find((other) => other.category === route.category && !candidates.includes(other));
    return plain(
      unbuilt ? `${route.reason} ${unbuilt.name} has no vector. ${vectors.howToBuild(unbuilt.id)}` : route.reason,
    );
  }

  const reason = chosen ? `${target.name} was chosen by hand.` : route.reason;
  const aimed = { ...routed, target: target.id, reason, method, coefficient };
  if (method === "prompt") {
    const plan = { ...aimed, instruction: coefficient > 0 ? instructionFor(target) : null };
    return { route, plan, generation: engineRequest(request, plan) };
  }
  const vector = vectors.read(target.id);
  const details = { hash: hashOf(vector), method: vector.method, norm: norm(vector.values) };
  const plan = { ...aimed, layer: vector.layer, vector: details };
  return { route, plan, generation: engineRequest(request, plan, steeringFor(target, vector, coefficient, position)) };
}
