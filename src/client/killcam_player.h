// One local player's killcam: it gathers the server's frames, and shows them when their time has come.
#pragma once

#include "client/reel.h"
#include "net/killcam.h"
#include "scene/chase_camera.h"

namespace oiw::client {

class KillcamPlayer {
public:
    void accept(net::KillcamFrame frame);
    // Ends one that is playing, unless it is final.
    void skip();

    // Once a frame. `tick` is the time of the live picture, and `slot` the viewer's.
    void advance(const sim::Snapshot& live, double tick, sim::Slot slot, const sim::Level& level);

    // Null unless one is playing.
    const sim::Snapshot* past() const { return past_; }
    // It is playing, or about to.
    bool isDue() const { return !reel_.empty(); }

    // These tell of the latest.
    const net::Killcam& killcam() const { return killcam_; }
    const scene::ChaseCamera& camera() const { return chase_; }
    int64_t leftMs() const;

private:
    void stop();

    net::Killcam killcam_;
    Reel reel_;
    bool over_ = false;
    double tick_ = 0;
    const sim::Snapshot* past_ = nullptr;
    sim::MatchState match_;  // as it was before it ended
    scene::ChaseCamera chase_;
};

}  // namespace oiw::client
