// Pixel decoding and the light grid.
#include "assets/image.h"
#include "assets/light_grid.h"
#include "base/byte_reader.h"
#include "support/refusal.h"

namespace oiw::assets {
namespace {

using ByteList = std::vector<uint8_t>;

ByteList decodedRow(PixelFormat format, uint32_t width, ByteList stored) {
    return decodeRgba({format, width, 1, 1, {base::Bytes{std::move(stored)}}});
}

TEST(DecodeRgba, PlainFormats) {
    EXPECT_EQ(decodedRow(PixelFormat::Bgra8, 1, {1, 2, 3, 4}), (ByteList{3, 2, 1, 4}));
    EXPECT_EQ(decodedRow(PixelFormat::Bgr8, 2, {1, 2, 3, 4, 5, 6}), (ByteList{3, 2, 1, 255, 6, 5, 4, 255}));
    EXPECT_EQ(decodedRow(PixelFormat::LuminanceAlpha8, 1, {1, 2}), (ByteList{1, 1, 1, 2}));
    EXPECT_EQ(decodedRow(PixelFormat::Luminance8, 1, {7}), (ByteList{7, 7, 7, 255}));
    EXPECT_EQ(decodedRow(PixelFormat::Alpha8, 1, {7}), (ByteList{0, 0, 0, 7}));
}

// 0xE4 chooses the four palette entries in turn.
TEST(DecodeRgba, Dxt1HasFourColoursOrThreeAndAHole) {
    EXPECT_EQ(decodedRow(PixelFormat::Dxt1, 4, {0, 0xF8, 0x1F, 0, 0xE4, 0, 0, 0}),
              (ByteList{255, 0, 0, 255, 0, 0, 255, 255, 170, 0, 85, 255, 85, 0, 170, 255}));
    EXPECT_EQ(decodedRow(PixelFormat::Dxt1, 4, {0x1F, 0, 0, 0xF8, 0xE4, 0, 0, 0}),
              (ByteList{0, 0, 255, 255, 255, 0, 0, 255, 128, 0, 128, 255, 0, 0, 0, 0}));
}

TEST(DecodeRgba, Dxt3AndDxt5HaveTheirOwnAlpha) {
    const auto alphas = [](PixelFormat format, ByteList block) {
        block.resize(16);
        const ByteList rgba = decodedRow(format, 3, std::move(block));
        return ByteList{rgba[3], rgba[7], rgba[11]};
    };
    EXPECT_EQ(alphas(PixelFormat::Dxt3, {0xF0, 0x01}), (ByteList{0, 255, 17}));
    // Choices 1, 2 and 7.
    EXPECT_EQ(alphas(PixelFormat::Dxt5, {70, 0, 0xD1, 1}), (ByteList{0, 60, 10}));
    EXPECT_EQ(alphas(PixelFormat::Dxt5, {0, 50, 0xD1, 1}), (ByteList{50, 10, 255}));
}

// One row along y at x 0: a point at y 0, z 64 in the sun, two empty columns, and points at y 96, z 0 and 64.
LightGrid smallGrid(uint16_t zCount) {
    ByteList row;
    base::appendValue(row, std::array<uint16_t, 6>{4096, 4, 2048, zCount, 0, 0});
    base::appendBytes(
        row, zCount > 255 ? ByteList{1, 1, 1, 0, 2, 0, 1, 2, 0, 0} : ByteList{1, 1, 1, 2, 0, 1, 2, 0});
    LightGridColours litFromAbove{};
    for (size_t i = 40; i < 56; ++i) litFromAbove[i] = {51, 0, 0};
    LightGridColours blue{};
    blue.fill({0, 0, 102});
    return {
        .sunPrimaryLight = 1,
        .mins = {4096, 4096, 2048},
        .maxs = {4096, 4099, 2049},
        .rowStarts = base::Bulk<uint16_t>{std::vector<uint16_t>{0}},
        .rowData = base::Bytes{row},
        .entries = base::Bulk<LightGridEntry>{std::vector<LightGridEntry>{{0, 1, 0}, {1, 255, 0}, {0, 1, 0}}},
        .colours = base::Bulk<LightGridColours>{std::vector{litFromAbove, blue}}};
}

TEST(LightGrid, BlendsThePointsThatExist) {
    for (const LightGrid& grid : {smallGrid(2), smallGrid(300)}) {
        validate(grid, "test");
        const GridLight alone = sampleLightGrid(grid, {10, 10, 70}).value_or(GridLight{});
        EXPECT_NEAR(alone.ambient[4].r, 0.4F, 1e-3F);
        EXPECT_EQ(alone.ambient[5], Vec3{0});
        EXPECT_EQ(alone.ambient[0], Vec3{0});
        EXPECT_EQ(alone.sunVisibility, 1);

        const GridLight between = sampleLightGrid(grid, {0, 96, 16}).value_or(GridLight{});
        EXPECT_NEAR(between.ambient[1].b, 0.6F, 1e-3F);
        EXPECT_NEAR(between.sunVisibility, 0.25F, 1e-3F);

        for (const Vec3 away :
             {Vec3{0, 40, 64}, Vec3{40, 0, 64}, Vec3{0, 0, 130}, Vec3{0, -40, 64}, Vec3{-1e30F}})
            EXPECT_FALSE(sampleLightGrid(grid, away));
    }
}

TEST(LightGrid, HasALightForEverywhereElse) {
    EXPECT_NEAR(lightOutsideGrid(smallGrid(2)).ambient[0].b, 0.8F, 1e-3F);
    EXPECT_FALSE(sampleLightGrid({}, Vec3{0}));
    EXPECT_GT(lightOutsideGrid({}).ambient[4].g, lightOutsideGrid({}).ambient[5].g);
}

TEST(LightGrid, IsCheckedAsFarAsSamplingCanReach) {
    const LightGrid good = smallGrid(2);
    LightGrid grid = good;
    grid.entries = good.entries.slice(0, 2);
    EXPECT_REFUSED(validate(grid, "m"), "needs 3 entries of 2");
    grid = good;
    grid.colours = good.colours.slice(0, 1);
    EXPECT_REFUSED(validate(grid, "m"), "colours 1 of 1");
    grid = good;
    grid.rowData = good.rowData.slice(0, 17);
    EXPECT_REFUSED(validate(grid, "m"), "cut short");
    grid = good;
    grid.rowAxis = 7;
    EXPECT_REFUSED(validate(grid, "m"), "axes");
}

}  // namespace
}  // namespace oiw::assets
