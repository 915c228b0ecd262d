// The net graph, and the warning that the server has fallen silent.
#pragma once

#include "client/online/hud_feature.h"
#include "client/online/net_gauge.h"

namespace oiw::client {

class NetGraph final : public HudFeature {
public:
    // Both must outlive it.
    NetGraph(Shell& shell, const NetGauge& gauge) : HudFeature{shell}, gauge_{gauge} {}

private:
    void draw(ui::Canvas& canvas) const override;
    void drawBars(ui::Canvas& canvas, Vec2 corner) const;
    void drawFigures(ui::Canvas& canvas, Vec2 corner) const;

    const NetGauge& gauge_;
};

}  // namespace oiw::client
