// One channel of a picture, as floats. Recipes compute on whole planes, so the interpreter costs
// nothing per texel and the inner loops vectorise. Planes tile: their edges wrap.
#pragma once

#include <cstddef>
#include <memory>

namespace oiw::pack {

struct Size {
    int width = 1;
    int height = 1;
};

// Copies share their texels: write only to a plane that you have just made.
class Plane {
public:
    // Texels are left unset. With `sameRows`, one stored row stands for all, which keeps
    // constants, and everything computed only from them, nearly free.
    explicit Plane(Size size, bool sameRows = false);
    static Plane constant(Size size, float value);
    static Plane filled(Size size, float value);  // every row is stored, so it can be drawn on

    Size size() const { return size_; }
    bool sameRows() const { return stride_ == 0; }
    float* row(int y) { return texels_.get() + (stride_ * static_cast<size_t>(y)); }
    const float* row(int y) const { return texels_.get() + (stride_ * static_cast<size_t>(y)); }

    // Sides are powers of two, so any coordinate wraps with a mask.
    float wrapped(int x, int y) const { return row(y & (size_.height - 1))[x & (size_.width - 1)]; }

private:
    Size size_;
    size_t stride_;
    std::shared_ptr<float> texels_;
};

// Applies `function` to the planes, texel by texel.
template <typename Function, typename... Planes>
Plane mapPlanes(Function function, const Plane& first, const Planes&... rest) {
    const Size size = first.size();
    Plane result(size, (first.sameRows() && ... && rest.sameRows()));
    const auto mapRow = [&](float* out, const auto*... in) {
        for (int x = 0; x < size.width; ++x) {
            out[x] = function(in[x]...);
        }
    };
    for (int y = 0; y < (result.sameRows() ? 1 : size.height); ++y) {
        mapRow(result.row(y), first.row(y), rest.row(y)...);
    }
    return result;
}

// These two take any float, infinite or not a number too, to a value that is safe to make an integer of.
inline float clampTo(float value, float lowest, float highest) {
    const float raised = value > lowest ? value : lowest;
    return raised < highest ? raised : highest;
}

inline int floorToInt(float value) {
    const float safe = clampTo(value, -1e9F, 1e9F);
    const int whole = static_cast<int>(safe);
    return whole - (static_cast<float>(whole) > safe ? 1 : 0);
}

// A plane that runs from 0 to 1 across or down, measured at texel centres.
Plane rampAcross(Size size);
Plane rampDown(Size size);

// A tent filter that reaches `2 * radius` texels.
Plane blur(const Plane& plane, int radius);

// Looks `plane` up at other coordinates, bilinearly.
Plane sample(const Plane& plane, const Plane& u, const Plane& v);

// The next mip: each texel is the mean of four.
Plane halve(const Plane& plane);

}  // namespace oiw::pack
