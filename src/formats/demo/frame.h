// The state that one snapshot leaves, and reading the next as changes to it.
#pragma once

#include <array>
#include <bit>
#include <bitset>

#include "base/math.h"
#include "formats/demo/layouts.h"
#include "formats/demo/message.h"

namespace oiw::formats {

inline constexpr size_t demoSlots = 64;
inline constexpr size_t demoEntities = 1024;

struct DemoRecord {
    std::array<uint32_t, demoPlaceCount> values{};

    uint32_t& operator[](DemoPlace place) { return values[static_cast<size_t>(place)]; }
    uint32_t operator[](DemoPlace place) const { return values[static_cast<size_t>(place)]; }
    float real(DemoPlace place) const { return std::bit_cast<float>((*this)[place]); }
    Vec3 origin() const { return {real(DemoPlace::X), real(DemoPlace::Y), real(DemoPlace::Z)}; }
};

// An entity that is absent has its baseline, since that is what it will next be sent against.
struct DemoFrame {
    DemoRecord viewer;
    bool viewerWasPredicted = false;  // its place and view are left to the recorder's own records
    std::array<uint8_t, demoEntities> types{};
    std::array<DemoRecord, demoSlots> bodies;  // the first entities are the players
    std::bitset<demoSlots> shown;
    std::array<DemoRecord, demoSlots> clients;
    std::bitset<demoSlots> connected;
};

struct DemoDialect {
    bool rawOrigins = false;
    Vec3 mapCentre{0};
};

class DemoFrameReader {
public:
    DemoFrameReader(DemoMessage& message, const DemoDialect& dialect, int32_t serverTimeMs)
        : message_{message}, dialect_{dialect}, serverTimeMs_{serverTimeMs} {}

    // The next of a game state's baselines.
    void readBaseline(DemoFrame& baselines);
    void readChanges(DemoFrame& frame, const DemoFrame& baselines);

private:
    uint32_t readFloat(uint32_t old, int wholeBits);
    uint32_t readCoordinate(uint32_t old, float centre);
    uint32_t readValue(const DemoField& field, uint32_t old);
    void readFields(std::span<const DemoField> fields, DemoRecord& record);
    size_t readEntityNumber();
    void readEntity(size_t number, DemoFrame& frame, const DemoFrame& baselines);
    void readClients(DemoFrame& frame);
    void readViewer(DemoFrame& frame);
    void skipViewersBelongings();

    DemoMessage& message_;
    const DemoDialect& dialect_;
    int32_t serverTimeMs_;
    int lastEntity_ = -1;
};

}  // namespace oiw::formats
