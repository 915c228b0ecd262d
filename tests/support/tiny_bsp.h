// A small .d3dbsp, written field by field, for tests that must run without the corpus.
#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "base/byte_reader.h"

namespace oiw::test {

// The world is a 256x256 floor of "test_floor" at z 0: one drawn square, one brush below it, and one
// collision triangle. Brush model 1 is a wedge with a triangle of its own. The entities are worldspawn,
// a spawn point, the wedge and a static model. It has no baked light.
struct TinyBsp {
    TinyBsp();

    template <typename... Fields>
    void append(uint32_t lump, const Fields&... fields) {
        (base::appendValue(lumps[lump], fields), ...);
    }
    void addMaterial(std::string_view name, uint32_t surfaceFlags, uint32_t contents);
    void addEntityText(std::string_view text);

    base::Bytes file() const;

    std::map<uint32_t, std::vector<uint8_t>> lumps;  // by type
};

}  // namespace oiw::test
