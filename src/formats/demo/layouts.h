// The fields of CoD4's snapshots. How many bits a field takes never depends on its old value, so those that
// are of no use here are stepped over, and need no name.
#pragma once

#include <cstdint>
#include <vector>

namespace oiw::formats {

enum class DemoCoding : char {
    Whole = 'n',
    Float = 'f',     // zero, a 13-bit whole number, or all 32 bits
    HudFloat = 'h',  // zero, a 12-bit whole number, or all 32 bits
    RawFloat = 'r',
    Angle = 'a',      // zero, or 16 bits
    ViewAngle = 'v',  // 16 bits
    Mask = 'm',       // 24 bits, or which one has flipped
    Time = 't',
    Ground = 'g',
    Byte = 'b',
    X = 'x',
    Y = 'y',
    Z = 'z',
    FontScale = 's',
    Colour = 'c',
};

enum class DemoPlace : uint8_t {
    Dropped,
    Kind,  // an entity's type, the viewer's way of moving, or a client's team
    Flags,
    X,
    Y,
    Z,
    Pitch,
    Yaw,
    Ground,
    Time,
    Moves,
    Slot,
    Rewind,
    Name1,
    Name2,
    Name3,
    Name4,
};
inline constexpr size_t demoPlaceCount = 17;

struct DemoField {
    bool always = false;  // no bit says whether it has changed
    bool predicted = false;
    DemoCoding coding = DemoCoding::Whole;
    uint8_t width = 0;
    DemoPlace place = DemoPlace::Dropped;
};

using DemoLayout = std::vector<DemoField>;

struct DemoLayouts {
    DemoLayout viewer;
    DemoLayout client;
    DemoLayout hudElement;
    DemoLayout objective;
    std::vector<DemoLayout> entities;  // by type; the last serves all above it
};

const DemoLayouts& demoLayouts();

}  // namespace oiw::formats
