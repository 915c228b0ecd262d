// From a Body to the pose of a skeleton. The server does this to judge a bullet, and a client to draw.
#pragma once

#include "anim/pose.h"
#include "sim/body.h"
#include "sim/repertoire.h"

namespace oiw::sim {

// Plays a living body on a pose that was reset. `spine` is anim::findAimBones of its rig.
void poseBody(anim::Pose& pose, const Body& body, const Repertoire& clips, std::span<const size_t> spine);

// From the skeleton's space to the world.
Transform placementOf(const Body& body);

// How far the body goes in one turn of its walk.
float strideInches(const Body& body, const Repertoire& clips);

// What the body's gesture plays in its stance.
const anim::Clip& gestureClip(const Body& body, const Repertoire& clips);

}  // namespace oiw::sim
