// CoD4's demos (.dm_1), from stock 1.6 and 1.7 and from CoD4X. Only what tells how the players moved is kept.
// docs/bot-learning.md has the layout and its sources.
#pragma once

#include <string>
#include <vector>

#include "base/bulk.h"
#include "base/math.h"

namespace oiw::formats {

// A slot under one name.
struct DemoPlayer {
    uint8_t slot = 0;
    std::string name;  // in UTF-8
};

// One living player in one snapshot.
struct DemoPose {
    Vec3 feet{0};
    float pitch = 0;
    float yaw = 0;
    uint16_t player = 0;  // an index into DemoMatch::players
    uint8_t team = 0;     // 0 for none, 1 for axis and 2 for allies
    bool crouched : 1 = false;
    bool prone : 1 = false;
    bool onGround : 1 = false;
    bool aiming : 1 = false;
    bool firing : 1 = false;
    bool teleports : 1 = false;  // flips with each spawn or teleport
};

struct DemoSnapshot {
    int32_t serverTimeMs = 0;
    Vec3 viewerOrigin{0};  // of the recorder, or of whom they follow
    // Into DemoMatch::poses. A killcam shows the past, and so has none.
    uint32_t firstPose = 0;
    uint8_t poseCount = 0;
    uint8_t clients = 0;
    bool isWhole = false;  // it was not sent as changes to an older one
};

// What was recorded on one map.
struct DemoMatch {
    std::string map;  // in lower case
    std::string mode;
    std::vector<DemoPlayer> players;
    std::vector<DemoSnapshot> snapshots;  // by rising time
    std::vector<DemoPose> poses;
};

struct Demo {
    int protocol = 0;                // CoD4X's, or 0 for a stock demo, which states none
    std::vector<DemoMatch> matches;  // at least one
    std::string earlyEnd;            // why reading stopped before the end mark, or empty
};

inline constexpr size_t maxDemoBytes = size_t{1} << 30;
inline constexpr size_t maxDemoPoses = size_t{8} << 20;

// A demo that is cut off or damaged gives what came before. Throws if not even its map can be read.
Demo readDemo(base::ByteSpan file, const std::string& sourceName);

}  // namespace oiw::formats
