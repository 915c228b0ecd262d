// Records how one local player plays, for `openiw3-tool fit-player` and `train-aim`.
#pragma once

#include "bots/thickets.h"
#include "client/options.h"
#include "client/shell/feature.h"
#include "learn/observer.h"
#include "learn/recording.h"

namespace oiw::client {

class PlayRecorder final : public Feature {
public:
    // `options` and `level` must outlive it.
    PlayRecorder(const GameOptions& options, const sim::Level& level, const std::string& map)
        : options_{options},
          level_{level},
          foliage_{bots::foliageOf(level.thickets)},
          recorder_{learn::recordingsFolder(), map} {}

    void advance(double seconds) override { seconds_ += seconds; }
    void follow(const Showing& showing, size_t player) override;

private:
    const GameOptions& options_;
    const sim::Level& level_;
    collision::World foliage_;
    learn::Observer observer_{foliage_};
    learn::Recorder recorder_;
    double seconds_ = 0;  // the view turns by the frame, so this is the clock that fits it
};

}  // namespace oiw::client
