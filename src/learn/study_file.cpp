// A study in the cache: a mark with the version, the clips, a count of maps, and each one's name, stops and
// passages. A list is its count and then its items as they lie in memory.
#include <algorithm>

#include "base/byte_reader.h"
#include "learn/study.h"

namespace oiw::learn {
namespace {

// Its number must rise with any change to what a study holds, or to how that is found.
constexpr std::string_view studyMark = "OIW3STUDY1";

template <typename List>
void appendList(std::vector<uint8_t>& out, const List& list) {
    base::appendValue(out, static_cast<uint32_t>(list.size()));
    base::appendBytes(out, {reinterpret_cast<const uint8_t*>(list.data()), list.size() * sizeof(list[0])});
}

bool isWithin(float value, float low, float high) {
    return value >= low && value <= high;
}

bool isSound(Vec3 feet) {
    return isWithin(glm::length(feet), 0, 1e7F);
}

bool isSound(const Stop& stop) {
    const auto isTime = [](float seconds) { return isWithin(seconds, 0, 1000); };
    return isSound(stop.feet) && isWithin(stop.seconds, 0.5F, 1000) && isTime(stop.lowSeconds) &&
           std::ranges::all_of(stop.watchSeconds, isTime);
}

bool isSound(const Passage& passage) {
    return isSound(passage.feet) && isWithin(passage.count, 1, 1e8F);
}

bool isSound(const bots::Clip& clip) {
    return std::ranges::all_of(
        clip.frames, [](const bots::ClipFrame& frame) { return frame.stance <= sim::Stance::Crouch; });
}

template <typename Item>
std::vector<Item> readList(base::ByteReader& reader) {
    std::vector<Item> list;
    for (auto count = reader.read<uint32_t>(); count > 0; --count) {
        list.push_back(reader.read<Item>());
        if (!isSound(list.back())) reader.fail("it is damaged");
    }
    return list;
}

}  // namespace

std::vector<uint8_t> writeStudy(const Study& study) {
    std::vector<uint8_t> out{studyMark.begin(), studyMark.end()};
    appendList(out, study.clips);
    base::appendValue(out, static_cast<uint32_t>(study.maps.size()));
    for (const auto& [name, map] : study.maps) {
        appendList(out, name);
        appendList(out, map.stops);
        appendList(out, map.passages);
    }
    return out;
}

Study readStudy(base::ByteSpan file, const std::string& sourceName) {
    base::ByteReader reader{file, sourceName};
    if (base::asText(reader.take(studyMark.size())) != studyMark)
        reader.fail("it is no study of this version");
    Study study{.clips = readList<bots::Clip>(reader)};
    for (auto count = reader.read<uint32_t>(); count > 0; --count) {
        MapStudy& map = study.maps[std::string{base::asText(reader.take(reader.read<uint32_t>()))}];
        map.stops = readList<Stop>(reader);
        map.passages = readList<Passage>(reader);
    }
    return study;
}

}  // namespace oiw::learn
