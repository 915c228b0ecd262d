// Black Ops adds light up in linear units, multiplies it by an eighth of the map's exposure, and shows the
// square root. CoD4 adds up what is shown. Here each light becomes what it adds to the picture, on a flat
// surface.
//
// A colour is stored as a brightness and the shares of red and blue in it. Shares of a quarter are grey.
#include <algorithm>
#include <cmath>

#include "formats/zone/iw3/convert.h"
#include "formats/zone/later/convert.h"

namespace oiw::formats::zone::later {
namespace {

constexpr float fullBrightness = 31.875F;

Vec3 colourOfShares(float brightness, float red, float blue) {
    return brightness * Vec3{4 * red, 2 * std::max(1 - red - blue, 0.0F), 4 * blue};
}

// From 0 to 1 of a field that is `bits` wide.
float fractionIn(uint32_t word, int shift, int bits) {
    const uint32_t most = (1U << bits) - 1;
    return static_cast<float>(word >> shift & most) / static_cast<float>(most);
}

uint8_t byteOfFraction(float fraction) {
    return static_cast<uint8_t>(std::lround(std::clamp(fraction, 0.0F, 1.0F) * 255));
}

struct Exposure {
    float factor = 1;

    Vec3 shown(Vec3 light) const { return glm::sqrt(glm::max(light, 0.0F) * factor); }
    Vec3 added(Vec3 light, Vec3 to) const { return shown(to + light) - shown(to); }
};

// An image of 16-bit words, which no asset type has a format for.
struct WordImage {
    uint32_t width = 0;
    uint32_t height = 0;
    base::Bulk<uint16_t> words;
};

WordImage readWordImage(const Record& image, uint32_t format, size_t wordsInPixel) {
    const Record texture = image.child("texture");
    WordImage read{image.get<uint32_t>("width"), image.get<uint32_t>("height"),
                   texture.array("pixels").bulk<uint16_t>()};
    if (texture.get<uint32_t>("format") != format)
        base::fail("the lightmap '{}' has format {}, not {}", image.assetName(),
                   texture.get<uint32_t>("format"), format);
    if (read.width == 0 || read.height == 0 || read.words.size() / wordsInPixel / read.width < read.height)
        base::fail("the lightmap '{}' lacks some of its {}x{} pixels", image.assetName(), read.width,
                   read.height);
    return read;
}

// The shares have an upper half of ambient light and a lower half of directional light, as in CoD4. Between
// red and blue lies the x, or the y, of the latter's slope. The brightnesses of both are a third image.
assets::Pixels convertLightmap(const Record& lightmap, Exposure exposure) {
    constexpr uint32_t r5g6b5 = 23;
    constexpr uint32_t g16r16 = 34;
    const WordImage shares = readWordImage(lightmap.child("secondary"), r5g6b5, 1);
    const WordImage brightness = readWordImage(lightmap.child("third"), g16r16, 2);
    if (shares.width != brightness.width || shares.height != 2 * brightness.height)
        base::fail("a lightmap has {}x{} colours for {}x{} brightnesses", shares.width, shares.height,
                   brightness.width, brightness.height);

    const size_t count = size_t{brightness.width} * brightness.height;
    std::vector<uint8_t> bgra(8 * count);
    const auto store = [&](size_t pixel, Vec3 colour, float alpha) {
        for (int channel = 0; channel < 3; ++channel)
            bgra[4 * pixel + 2 - channel] = byteOfFraction(colour[channel]);
        bgra[4 * pixel + 3] = byteOfFraction(alpha);
    };
    for (size_t pixel = 0; pixel < count; ++pixel) {
        std::array<Vec3, 2> light{};
        Vec2 slope{0};
        for (int half = 0; half < 2; ++half) {
            const uint32_t word = shares.words[half * count + pixel];
            light[half] =
                colourOfShares(fullBrightness * fractionIn(brightness.words[2 * pixel + half], 0, 16),
                               fractionIn(word, 11, 5), fractionIn(word, 0, 5));
            slope[half] = 4 * fractionIn(word, 5, 6) - 2;
        }
        const float steepness = glm::dot(slope, slope);
        const Vec3 directional = exposure.added(light[1] * (0.6F * std::exp(-steepness) + 0.4F), light[0]);
        // The renderer multiplies the lower half by the cosine of the slope.
        store(pixel, exposure.shown(light[0]), (slope.x + 2.08F) / 4.08F);
        store(count + pixel, directional * std::sqrt(1 + steepness), (slope.y + 2.064516F) / 4.064516F);
    }
    return {.width = shares.width, .height = shares.height, .surfaces = {base::Bytes{std::move(bgra)}}};
}

// How visible the primary light is lies in the green of a compressed image.
assets::Pixels greenAsLuminance(const assets::Pixels& pixels) {
    const std::vector<uint8_t> rgba = assets::decodeRgba(pixels);
    std::vector<uint8_t> green(rgba.size() / 4);
    for (size_t pixel = 0; pixel < green.size(); ++pixel) green[pixel] = rgba[4 * pixel + 1];
    return {assets::PixelFormat::Luminance8, pixels.width, pixels.height, 1, {base::Bytes{std::move(green)}}};
}

// Returns the mean of the colours, as linear light. Each is 24 bits: the square root of its brightness in the
// upper twelve, then red and blue.
Vec3 convertGridColours(assets::LightGrid& grid, Exposure exposure) {
    constexpr float fullGridColour = 2;  // what 255 means in CoD4's
    std::vector<assets::LightGridColours> converted;
    converted.reserve(grid.colours.size());
    glm::dvec3 sum{0};
    size_t count = 0;
    for (assets::LightGridColours colours : grid.colours) {
        for (std::array<uint8_t, 3>& colour : colours) {
            const uint32_t word = colour[0] | colour[1] << 8 | colour[2] << 16;
            const float root = fractionIn(word, 12, 12);
            const Vec3 light =
                colourOfShares(root * root * fullBrightness, fractionIn(word, 6, 6), fractionIn(word, 0, 6));
            const Vec3 shown = exposure.shown(light) / fullGridColour;
            colour = {byteOfFraction(shown.x), byteOfFraction(shown.y), byteOfFraction(shown.z)};
            sum += light;
            ++count;
        }
        converted.push_back(colours);
    }
    grid.colours = base::Bulk{std::move(converted)};
    return sum / static_cast<double>(std::max<size_t>(count, 1));
}

}  // namespace

void adoptLinearLight(const Record& record, const Record& commonWorld, assets::GfxWorld& world,
                      std::vector<assets::Image>& images) {
    constexpr float mostExposure = 1e6F;
    const auto stated = record.child("sunSettings").get<float>("exposure");
    if (std::isnan(stated) || stated < 0 || stated > mostExposure)
        base::fail("its exposure cannot be {}", stated);
    const Exposure exposure{stated / 8};

    const Records lightmaps = record.array("lightmaps");
    if (lightmaps.size() > assets::noLightmap)
        base::fail("it has {} lightmaps, limit {}", lightmaps.size(), assets::noLightmap);
    for (const Record lightmap : lightmaps) {
        assets::Image image{lightmap.text("secondary"), convertLightmap(lightmap, exposure)};
        std::erase_if(images, [&](const assets::Image& stored) { return stored.name == image.name; });
        images.push_back(std::move(image));
        const auto primary = std::ranges::find(images, lightmap.text("primary"), &assets::Image::name);
        if (primary != images.end() && primary->pixels) primary->pixels = greenAsLuminance(*primary->pixels);
    }

    const Vec3 ambient = convertGridColours(world.lightGrid, exposure);
    const auto directLight = [&](const Record& light) {
        return exposure.added(Vec3{light.get<Vec4>("diffuse")}, ambient);
    };
    const Records lamps = commonWorld.array("lights");
    for (size_t index = 0; index < lamps.size(); ++index)
        world.primaryLights[index].colour = directLight(lamps[index]);
    for (const Record sun : record.array("sun")) world.sun = {sun.get<Vec3>("direction"), directLight(sun)};
}

}  // namespace oiw::formats::zone::later
