// Training an aiming network on recorded sightings, and trying it on some that it has never seen.
#pragma once

#include <span>

#include "bots/aim_network.h"
#include "learn/play.h"

namespace oiw::learn {

// A sighting from when the hand went for the enemy, with a sample for each of the network's steps.
using Engagement = std::vector<Sample>;

// Of the sightings in which the player fired.
void findEngagements(const Track& track, std::vector<Engagement>& engagements);

struct AimFigures {
    float reached = 0;  // the share of sightings in which the crosshair touched the body
    // Medians, as an Approach has them.
    float reachMs = 0;
    float trackingError = 0;
    float overshoot = 0;  // the mean
};

struct TrainedAim {
    bots::AimNetwork network;
    size_t trainedOn = 0;
    size_t heldOut = 0;
    // On the held-out sightings. The network starts as the player did, and the enemy moves as they did.
    AimFigures player;
    AimFigures imitation;
    // The share of the variance of the player's next step that it predicts, and that their last step does.
    float explained = 0;
    float explainedByLastStep = 0;
};

inline constexpr size_t fewestEngagements = 25;

// Holds a fifth out. The same engagements give the same network. Throws if there are too few.
TrainedAim trainAim(std::vector<Engagement> engagements);

}  // namespace oiw::learn
