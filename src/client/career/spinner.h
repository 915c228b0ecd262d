// Turns a model in the menus: by dragging, by a pad's right stick, or by the arrows after Enter.
#pragma once

#include "client/career/sketch.h"

namespace oiw::client::career {

class Spinner {
public:
    // In degrees: yaw, then pitch.
    Spinner(Vec2 rest, float mostPitch) : angles_{rest}, mostPitch_{mostPitch} {}

    Vec2 angles() const { return angles_; }

    bool touch(const menu::Touch& touch);
    // For a widget beside the model that has the focus.
    bool takeStick(const menu::Touch& touch);
    // Over the model: whether it has the focus, and how it is worked.
    void paint(const Easel& easel);

private:
    void turn(Vec2 degrees);

    Vec2 angles_;
    float mostPitch_;
    Vec2 pointer_{0};
    bool held_ = false;  // it has the arrows
};

}  // namespace oiw::client::career
