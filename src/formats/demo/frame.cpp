#include "formats/demo/frame.h"

#include <algorithm>

#include "base/error.h"

namespace oiw::formats {
namespace {

uint32_t floatBits(float value) {
    return std::bit_cast<uint32_t>(value);
}

// Towards zero. What a damaged demo may hold beyond any map counts as zero.
int wholePartOf(float value) {
    return glm::abs(value) < 1e8F ? static_cast<int>(value) : 0;
}

std::span<const DemoField> firstFields(const DemoLayout& layout, size_t count) {
    if (count > layout.size()) base::fail("{} fields have changed, of {}", count, layout.size());
    return std::span{layout}.first(count);
}

}  // namespace

uint32_t DemoFrameReader::readFloat(uint32_t old, int wholeBits) {
    if (message_.bit()) return old ^ message_.bytes(4);
    const int bias = 1 << (wholeBits - 1);
    const int flips = static_cast<int>(message_.number(wholeBits));
    return floatBits(static_cast<float>((flips ^ (wholePartOf(std::bit_cast<float>(old)) + bias)) - bias));
}

uint32_t DemoFrameReader::readCoordinate(uint32_t old, float centre) {
    if (dialect_.rawOrigins) return message_.bytes(4);
    const auto before = std::bit_cast<float>(old);
    if (!message_.bit()) return floatBits(before + static_cast<float>(message_.bits(7)) - 64);
    const int lowest = wholePartOf(centre + 0.5F) - 0x8000;
    const int flips = static_cast<int>(message_.bits(16));
    return floatBits(static_cast<float>(lowest + ((wholePartOf(before) - lowest) ^ flips)));
}

uint32_t DemoFrameReader::readValue(const DemoField& field, uint32_t old) {
    constexpr uint32_t theWorld = 1022;
    DemoMessage& in = message_;
    const auto angle = [&] {
        return floatBits(static_cast<float>(static_cast<int16_t>(in.bytes(2))) * (360.0F / 65536));
    };
    switch (field.coding) {
    case DemoCoding::Whole: return in.bit() ? old ^ in.number(field.width) : 0;
    case DemoCoding::Float: return in.bit() ? readFloat(old, 13) : in.bits(1) << 31;
    case DemoCoding::HudFloat: return in.bit() ? readFloat(old, 12) : 0;
    case DemoCoding::RawFloat: return old ^ in.bytes(4);
    case DemoCoding::Angle: return in.bit() ? angle() : 0;
    case DemoCoding::ViewAngle: return angle();
    case DemoCoding::Mask: return in.bit() ? in.bytes(3) : old ^ 1U << in.bits(5);
    case DemoCoding::Time: return in.bit() ? in.bytes(4) : static_cast<uint32_t>(serverTimeMs_) - in.bits(8);
    case DemoCoding::Ground:
        if (in.bit()) return theWorld;
        return in.bit() ? 0 : in.number(10);
    case DemoCoding::Byte: return in.byte();
    case DemoCoding::X: return readCoordinate(old, dialect_.mapCentre.x);
    case DemoCoding::Y: return readCoordinate(old, dialect_.mapCentre.y);
    case DemoCoding::Z: return readCoordinate(old, dialect_.mapCentre.z);
    case DemoCoding::FontScale: return in.bits(5);
    case DemoCoding::Colour:
        // It only shows or hides; or else has a new alpha, after an optional colour.
        if (in.bit()) return 0;
        if (!in.bit()) in.bytes(3);
        return in.bits(5);
    }
    return 0;
}

void DemoFrameReader::readFields(std::span<const DemoField> fields, DemoRecord& record) {
    for (const DemoField& field : fields) {
        if (field.always || message_.bit()) record[field.place] = readValue(field, record[field.place]);
    }
}

size_t DemoFrameReader::readEntityNumber() {
    if (message_.bit()) {
        ++lastEntity_;
    } else if (message_.bit()) {
        lastEntity_ = static_cast<int>(message_.bits(10));
    } else {
        lastEntity_ += static_cast<int>(message_.bits(4));
    }
    if (static_cast<size_t>(lastEntity_) >= demoEntities) base::fail("there is no entity {}", lastEntity_);
    return static_cast<size_t>(lastEntity_);
}

void DemoFrameReader::readEntity(size_t number, DemoFrame& frame, const DemoFrame& baselines) {
    const bool isPlayer = number < demoSlots;
    const bool removed = message_.bit();
    if (isPlayer) frame.shown[number] = !removed;
    if (removed) {
        frame.types[number] = baselines.types[number];
        if (isPlayer) frame.bodies[number] = baselines.bodies[number];
        return;
    }
    if (!message_.bit()) return;

    DemoRecord other;
    DemoRecord& record = isPlayer ? frame.bodies[number] : other;
    record[DemoPlace::Kind] = frame.types[number];
    const size_t count = std::max(message_.bits(6), 1U);
    // The first field is the type, which chooses the layout of the rest.
    const std::vector<DemoLayout>& layouts = demoLayouts().entities;
    readFields(firstFields(layouts[0], 1), record);
    frame.types[number] = static_cast<uint8_t>(record[DemoPlace::Kind]);
    readFields(
        firstFields(layouts[std::min<size_t>(frame.types[number], layouts.size() - 1)], count).subspan(1),
        record);
}

void DemoFrameReader::readBaseline(DemoFrame& baselines) {
    readEntity(readEntityNumber(), baselines, baselines);
    baselines.shown.reset();
}

void DemoFrameReader::readClients(DemoFrame& frame) {
    for (size_t next = 0; message_.bit();) {
        const size_t slot = message_.bit() ? next : message_.bits(6);
        if (slot >= demoSlots) base::fail("there is no client {}", slot);
        next = slot + 1;
        frame.connected[slot] = !message_.bit();
        if (!frame.connected[slot]) {
            frame.clients[slot] = {};
        } else if (message_.bit()) {
            readFields(firstFields(demoLayouts().client, std::max(message_.bits(5), 1U)),
                       frame.clients[slot]);
        }
    }
}

void DemoFrameReader::skipViewersBelongings() {
    constexpr int objectives = 16;
    constexpr int weapons = 128;
    DemoMessage& in = message_;
    DemoRecord dropped;
    const auto skipAmmunition = [&](int groups) {
        for (int group = 0; group < groups; ++group) {
            for (int count = in.bit() ? std::popcount(in.bytes(2)) : 0; count > 0; --count) in.bytes(2);
        }
    };

    if (in.bit()) {
        const uint32_t stats = in.bits(5);
        for (int count = std::popcount(stats & 7); count > 0; --count) in.bytes(2);
        if ((stats & 8) != 0) in.bits(6);
        if ((stats & 16) != 0) in.byte();
    }
    skipAmmunition(in.bit() ? 4 : 0);
    skipAmmunition(8);
    for (int count = in.bit() ? objectives : 0; count > 0; --count) {
        in.bits(3);
        if (in.bit()) readFields(demoLayouts().objective, dropped);
    }
    for (int lists = in.bit() ? 2 : 0; lists > 0; --lists) {
        for (uint32_t count = in.bits(5); count > 0; --count)
            readFields(firstFields(demoLayouts().hudElement, in.bits(6) + 1), dropped);
    }
    for (int count = in.bit() ? weapons : 0; count > 0; --count) in.byte();
}

void DemoFrameReader::readViewer(DemoFrame& frame) {
    frame.viewerWasPredicted = !message_.bit();
    for (const DemoField& field : firstFields(demoLayouts().viewer, message_.bits(8))) {
        // The server cannot know what the client has predicted, so it sends these whole.
        if (field.predicted && !frame.viewerWasPredicted) frame.viewer[field.place] = 0;
        readFields({&field, 1}, frame.viewer);
    }
    skipViewersBelongings();
}

void DemoFrameReader::readChanges(DemoFrame& frame, const DemoFrame& baselines) {
    constexpr size_t endMark = demoEntities - 1;
    readViewer(frame);
    for (size_t number = readEntityNumber(); number != endMark; number = readEntityNumber())
        readEntity(number, frame, baselines);
    readClients(frame);
}

}  // namespace oiw::formats
