#include "support/tiny_bsp.h"

#include "base/math.h"

namespace oiw::test {
namespace {

using U8 = uint8_t;
using U16 = uint16_t;

void addTinyFloor(TinyBsp& bsp) {
    for (const Vec2 corner : {Vec2{-128, -128}, Vec2{-128, 128}, Vec2{128, 128}, Vec2{128, -128}}) {
        bsp.append(0x0A, Vec3{corner, 0}, Vec3{0, 0, 1}, 0xFFFFFFFFU, corner / 64.0F, corner / 256.0F + 0.5F,
                   Vec3{1, 0, 0}, Vec3{0, -1, 0});
    }
    bsp.append(0x0B, std::array<U16, 6>{0, 1, 2, 0, 2, 3});
    bsp.append(0x09, U16{0}, U8{0}, U8{0}, U8{1}, U8{1}, U16{0}, 0, 0, U16{4}, U16{6}, 0);
}

void addTinyCollision(TinyBsp& bsp) {
    bsp.append(0x08, U16{6}, U16{0}, U16{7}, U16{1});
    for (const float side : {-128.0F, 128.0F, -128.0F, 128.0F, -16.0F, 0.0F}) bsp.append(0x05, side, 0);
    for (const float side : {-8.0F, 8.0F, -8.0F, 8.0F, -8.0F, 8.0F}) bsp.append(0x05, side, 1);
    bsp.append(0x05, 0, 1);
    bsp.append(0x04, Vec3{0.6F, 0, 0.8F}, 2.0F);

    bsp.append(0x1F, Vec3{0, 0, 4}, Vec3{0, 8, 4}, Vec3{8, 0, 4}, Vec3{8, 8, 4});
    bsp.append(0x20, std::array<U16, 6>{0, 1, 2, 1, 3, 2});
    for (const int triangle : {0, 1}) bsp.append(0x23, U16{0}, U8{1}, U8{0}, triangle, 0);
    // Node 0 has two children that lead to the same partition. Node 3 is the wedge's.
    bsp.append(0x24, Vec3{4}, Vec3{4}, U16{0}, U16{2}, 1);
    bsp.append(0x24, Vec3{4}, Vec3{4}, U16{0}, U16{0}, 0);
    bsp.append(0x24, Vec3{4}, Vec3{4}, U16{0}, U16{0}, 0);
    bsp.append(0x24, Vec3{4}, Vec3{4}, U16{1}, U16{0}, 1);
    bsp.append(0x1C, 0, 0, 1, 0, 0, 0);
}

}  // namespace

TinyBsp::TinyBsp() {
    addMaterial("test_floor", 0x500000, 1);
    addMaterial("clip_player", 0x440A0, 0x20010000);
    addTinyFloor(*this);
    addTinyCollision(*this);
    append(0x25, Vec3{-128, -128, -16}, Vec3{128, 128, 4}, std::array<U16, 4>{0, 0, 1, 1}, 0, 0, 0, 1);
    append(0x25, Vec3{-8}, Vec3{8}, std::array<U16, 4>{1, 1, 0, 0}, 3, 1, 1, 1);
    append(0x2B, std::array<U8, 128>{0}, std::array<U8, 128>{1});
    addEntityText(R"(
        { "classname" "worldspawn" "sunlight" "1.2" "ambient" ".2" "diffuseFraction" ".25"
          "suncolor" ".5 .25 0" "sundirection" "-90 0 0" }
        { "classname" "mp_tdm_spawn" "origin" "0 0 8" }
        { "classname" "script_brushmodel" "model" "*1" "origin" "64 64 8" }
        { "classname" "misc_model" "model" "xmodel/test_crate" "origin" "1 2 3" "angles" "0 90 0" "modelscale" "2" }
    )");
}

void TinyBsp::addMaterial(std::string_view name, uint32_t surfaceFlags, uint32_t contents) {
    std::array<char, 64> padded{};
    name.copy(padded.data(), padded.size());
    append(0x00, padded, surfaceFlags, contents);
}

void TinyBsp::addEntityText(std::string_view text) {
    base::appendBytes(lumps[0x27], base::asBytes(text));
}

base::Bytes TinyBsp::file() const {
    std::vector<uint8_t> out{'I', 'B', 'S', 'P', 22, 0, 0, 0};
    base::appendValue(out, static_cast<uint32_t>(lumps.size()));
    for (const auto& [type, bytes] : lumps)
        base::appendValue(out, std::array{type, static_cast<uint32_t>(bytes.size())});
    for (const auto& [type, bytes] : lumps) {
        base::appendBytes(out, bytes);
        out.resize((out.size() + 3) / 4 * 4);
    }
    return base::Bytes{std::move(out)};
}

}  // namespace oiw::test
