// Choosing places: to hold, to hunt towards, to hide in and to flee to.
#pragma once

#include "bots/ground.h"
#include "bots/situation.h"

namespace oiw::bots {

// An index into Ground::posts, within `range` of `centre`, that no fellow has claimed and that there is a way
// back from. Better posts are likelier. With `facing`, so are those that watch towards it.
std::optional<int> pickPost(const Situation& now, const nav::Place& here, Vec3 centre, float range,
                            std::optional<Vec3> facing = {});

// Any place that there is a way back from. Nothing after a few tries.
std::optional<nav::Place> pickPlace(const Situation& now, const nav::Place& here, Vec3 centre, float range);

// Far off, and away from its own side, which is where the enemy spawns.
nav::Place huntingGoal(const Situation& now, const nav::Place& here);

// The nearest place, a short straight run away, where someone who crouches is hidden from `eye`.
std::optional<nav::Place> findCover(const Situation& now, const nav::Place& here, Vec3 eye);

// The straight run that leads farthest from `danger`.
Vec2 escapeHeading(const Situation& now, const nav::Place& here, Vec3 danger);

// Where the head of someone who came along these corners, towards the bot, would first show.
std::optional<Vec3> appearanceOn(const Situation& now, std::span<const Vec3> corners);

}  // namespace oiw::bots
