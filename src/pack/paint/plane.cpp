#include "pack/paint/plane.h"

#include <algorithm>
#include <vector>

namespace oiw::pack {
namespace {

Plane boxBlurDown(const Plane& plane, int radius) {
    const auto [width, height] = plane.size();
    const float weight = 1.0F / static_cast<float>((2 * radius) + 1);
    Plane result(plane.size());
    Plane window = Plane::constant(plane.size(), 0);
    float* sums = window.row(0);
    for (int y = -radius; y < radius; ++y) {
        std::transform(sums, sums + width, plane.row(y & (height - 1)), sums, std::plus{});
    }
    for (int y = 0; y < height; ++y) {
        const float* entering = plane.row((y + radius) & (height - 1));
        const float* leaving = plane.row((y - radius) & (height - 1));
        float* out = result.row(y);
        for (int x = 0; x < width; ++x) {
            const float sum = sums[x] + entering[x];
            out[x] = sum * weight;
            sums[x] = sum - leaving[x];
        }
    }
    return result;
}

Plane boxBlurAcross(const Plane& plane, int radius) {
    const auto [width, height] = plane.size();
    const float weight = 1.0F / static_cast<float>((2 * radius) + 1);
    Plane result(plane.size());
    for (int y = 0; y < height; ++y) {
        const float* in = plane.row(y);
        float* out = result.row(y);
        float sum = 0;
        for (int x = -radius - 1; x < radius; ++x) {
            sum += in[x & (width - 1)];
        }
        for (int x = 0; x < width; ++x) {
            sum += in[(x + radius) & (width - 1)] - in[(x - radius - 1) & (width - 1)];
            out[x] = sum * weight;
        }
    }
    return result;
}

}  // namespace

Plane::Plane(Size size, bool sameRows)
    : size_(size), stride_(sameRows ? 0 : static_cast<size_t>(size.width)) {
    const auto count = static_cast<size_t>(size.width) * static_cast<size_t>(sameRows ? 1 : size.height);
    texels_.reset(std::allocator<float>().allocate(count),
                  [count](float* texels) { std::allocator<float>().deallocate(texels, count); });
}

Plane Plane::constant(Size size, float value) {
    Plane plane(size, true);
    std::fill_n(plane.row(0), size.width, value);
    return plane;
}

Plane Plane::filled(Size size, float value) {
    Plane plane(size);
    std::fill_n(plane.row(0), size.width * size.height, value);
    return plane;
}

Plane rampAcross(Size size) {
    Plane plane(size, true);
    for (int x = 0; x < size.width; ++x) {
        plane.row(0)[x] = (static_cast<float>(x) + 0.5F) / static_cast<float>(size.width);
    }
    return plane;
}

Plane rampDown(Size size) {
    Plane plane(size);
    for (int y = 0; y < size.height; ++y) {
        std::fill_n(plane.row(y), size.width,
                    (static_cast<float>(y) + 0.5F) / static_cast<float>(size.height));
    }
    return plane;
}

Plane blur(const Plane& plane, int radius) {
    const Plane box = boxBlurAcross(boxBlurDown(plane, radius), radius);
    return boxBlurAcross(boxBlurDown(box, radius), radius);
}

Plane sample(const Plane& plane, const Plane& u, const Plane& v) {
    const auto width = static_cast<float>(plane.size().width);
    const auto height = static_cast<float>(plane.size().height);
    const auto lookUp = [&](float across, float down) {
        const float x = (across * width) - 0.5F;
        const float y = (down * height) - 0.5F;
        const int left = floorToInt(x);
        const int top = floorToInt(y);
        const auto along = [&](int line) {
            const float first = plane.wrapped(left, line);
            return first + ((plane.wrapped(left + 1, line) - first) * (x - static_cast<float>(left)));
        };
        const float upper = along(top);
        return upper + ((along(top + 1) - upper) * (y - static_cast<float>(top)));
    };
    return mapPlanes(lookUp, u, v);
}

Plane halve(const Plane& plane) {
    const Size from = plane.size();
    const Size to{std::max(from.width / 2, 1), std::max(from.height / 2, 1)};
    const int right = from.width > 1 ? 1 : 0;
    Plane result(to, plane.sameRows());
    for (int y = 0; y < (result.sameRows() ? 1 : to.height); ++y) {
        const float* upper = plane.row(2 * y);
        const float* lower = plane.row(std::min((2 * y) + 1, from.height - 1));
        float* out = result.row(y);
        for (int x = 0; x < to.width; ++x) {
            const int left = 2 * x;
            out[x] = 0.25F * (upper[left] + upper[left + right] + lower[left] + lower[left + right]);
        }
    }
    return result;
}

}  // namespace oiw::pack
