// Compares the frames of a film with those of a reference twice as wide, for bench/glitter. Usage:
// bench_picture_error FILM REFERENCE, where frame N of each is the file of that name and "N.png".
//
// The error is the root mean square of their difference in brightness, of 255. The glitter is that of the
// error's change from frame to frame, as an eye sees it that follows the motion and does not quite resolve
// single pixels. The sharpness is the film's steps between neighbouring pixels over the reference's.
#include <cmath>
#include <cstdint>
#include <limits>
#include <memory>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <stb_image.h>

#include "base/math.h"

namespace oiw {
namespace {

// Motion is found for a sample of squares, of so many pixels and so far apart, and up to this far.
constexpr int blockSide = 8;
constexpr int blockPitch = 20;
constexpr int farthestMotion = 16;

struct Brightness {
    int width = 0;
    int height = 0;
    std::vector<float> values;

    float& at(int x, int y) {
        return values[static_cast<size_t>(y) * static_cast<size_t>(width) + static_cast<size_t>(x)];
    }
    float at(int x, int y) const {
        return values[static_cast<size_t>(y) * static_cast<size_t>(width) + static_cast<size_t>(x)];
    }
    float between(Vec2 point) const {
        const glm::ivec2 first{point};
        const Vec2 share = point - Vec2{first};
        return glm::mix(glm::mix(at(first.x, first.y), at(first.x + 1, first.y), share.x),
                        glm::mix(at(first.x, first.y + 1), at(first.x + 1, first.y + 1), share.x), share.y);
    }
};

// Of each square of `step` pixels. Empty if the file is no picture.
Brightness readBrightness(const std::string& file, int step) {
    int width = 0;
    int height = 0;
    const std::unique_ptr<uint8_t, decltype(&stbi_image_free)> grey{
        stbi_load(file.c_str(), &width, &height, nullptr, 1), stbi_image_free};
    if (!grey) return {};
    Brightness means{width / step, height / step, {}};
    means.values.resize(static_cast<size_t>(means.width) * static_cast<size_t>(means.height));
    for (int y = 0; y < means.height * step; ++y) {
        const uint8_t* row = grey.get() + static_cast<ptrdiff_t>(y) * width;
        for (int x = 0; x < means.width * step; ++x)
            means.at(x / step, y / step) += static_cast<float>(row[x]) / static_cast<float>(step * step);
    }
    return means;
}

// By 1, 2, 1 across and down.
Brightness softened(const Brightness& sharp) {
    Brightness soft = sharp;
    for (int y = 1; y < sharp.height - 1; ++y) {
        const auto column = [&](int x) {
            return sharp.at(x, y - 1) + 2 * sharp.at(x, y) + sharp.at(x, y + 1);
        };
        for (int x = 1; x < sharp.width - 1; ++x)
            soft.at(x, y) = (column(x - 1) + 2 * column(x) + column(x + 1)) / 16;
    }
    return soft;
}

// The sum of squares over a block, as far as it stays below `most`.
float unlikeness(const Brightness& now, const Brightness& before, glm::ivec2 corner, Vec2 motion,
                 float most = std::numeric_limits<float>::max()) {
    float sum = 0;
    for (int at = 0; at < blockSide * blockSide && sum < most; ++at) {
        const glm::ivec2 pixel = corner + glm::ivec2{at % blockSide, at / blockSide};
        const float gap = now.at(pixel.x, pixel.y) - before.between(Vec2{pixel} + motion);
        sum += gap * gap;
    }
    return sum;
}

// To a sixteenth of a pixel.
Vec2 motionOf(const Brightness& now, const Brightness& before, glm::ivec2 corner) {
    Vec2 best{0};
    float least = unlikeness(now, before, corner, best);
    for (const float step : {1.0F, 0.25F, 0.0625F}) {
        const Vec2 middle = best;
        const int reach = step < 1 ? 2 : farthestMotion;
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x) {
                const Vec2 motion = middle + Vec2{x, y} * step;
                if (const float sum = unlikeness(now, before, corner, motion, least); sum < least) {
                    least = sum;
                    best = motion;
                }
            }
        }
    }
    return best;
}

// Both are softened.
struct ComparedFrame {
    Brightness reference;
    Brightness error;
};

// The mean square.
double glitterOf(const ComparedFrame& now, const ComparedFrame& before) {
    constexpr int margin = farthestMotion + 2;
    double sum = 0;
    double blocks = 0;
    for (int y = margin; y + blockSide + margin <= now.error.height; y += blockPitch) {
        for (int x = margin; x + blockSide + margin <= now.error.width; x += blockPitch) {
            sum += unlikeness(now.error, before.error, {x, y},
                              motionOf(now.reference, before.reference, {x, y}));
            blocks += 1;
        }
    }
    return sum / (blocks * blockSide * blockSide);
}

double stepsIn(const Brightness& picture) {
    double sum = 0;
    for (size_t at = 1; at < picture.values.size(); ++at)
        sum += std::abs(picture.values[at] - picture.values[at - 1]);
    return sum;
}

int compareFilms(const std::string& filmName, const std::string& referenceName) {
    double errors = 0;
    double glitter = 0;
    double sharpness = 0;
    ComparedFrame last;
    int frames = 0;
    for (;; ++frames) {
        Brightness film = readBrightness(fmt::format("{}{}.png", filmName, frames), 1);
        const Brightness reference = readBrightness(fmt::format("{}{}.png", referenceName, frames), 2);
        const auto fits = [&](const Brightness& other) {
            return film.width == other.width && film.height == other.height;
        };
        if (film.values.empty() || !fits(reference) || (frames > 0 && !fits(last.error))) break;
        sharpness += stepsIn(film) / stepsIn(reference);
        for (size_t at = 0; at < film.values.size(); ++at) {
            const float error = film.values[at] -= reference.values[at];
            errors += error * error / static_cast<double>(film.values.size());
        }
        ComparedFrame now{softened(reference), softened(film)};
        if (frames > 0) glitter += glitterOf(now, last);
        last = std::move(now);
    }
    if (frames < 2) {
        fmt::print(stderr, "{}: there are not two frames with a reference of twice their size\n", filmName);
        return 1;
    }
    fmt::print("glitter {:.2f}, error {:.2f}, sharpness {:.2f}\n", std::sqrt(glitter / (frames - 1)),
               std::sqrt(errors / frames), sharpness / frames);
    return 0;
}

}  // namespace
}  // namespace oiw

int main(int argumentCount, char** arguments) {
    if (argumentCount == 3) return oiw::compareFilms(arguments[1], arguments[2]);
    fmt::print(stderr, "Usage: bench_picture_error FILM REFERENCE\n");
    return 2;
}
