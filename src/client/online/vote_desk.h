// One player's say in who plays and what: calling and casting votes, muting, and a host's kick.
#pragma once

#include "client/online/company.h"
#include "client/online/hud_feature.h"

namespace oiw::client {

class ListenServer;

class VoteDesk final : public HudFeature {
public:
    // All must outlive it. `own` is null on somebody else's server. Adds `callvote`, `vote`, `mute` and
    // `unmute`; `kick` for a host, and `status` for a visitor.
    VoteDesk(Shell& shell, Company& company, const sim::Level& level, ListenServer* own);

    std::optional<std::string> variable(const std::string& name) const override;
    bool setVariable(const std::string& name, const std::string& value) override;
    std::optional<menu::List> list(int feeder) const override;
    bool select(int feeder, int row) override;
    bool runUiScript(const std::string& name, base::Arguments arguments) override;
    void advance(double seconds) override;

private:
    void addCommands();
    net::Motion parseMotion(base::Arguments words) const;
    const sim::PlayerView& playerCalled(std::string_view name) const;
    std::vector<const sim::PlayerView*> others() const;
    void kick(const sim::PlayerView& player) const;
    void printStatus() const;
    void carryOut(const net::Motion& motion) const;
    std::string question() const;
    void draw(ui::Canvas& canvas) const override;

    Company& company_;
    ListenServer* own_;
    sim::Mode mode_;
    std::string map_;
    sim::Slot chosen_ = sim::nobody;
    double spareMs_ = 0;
    net::Poll::State printed_ = net::Poll::State::None;
};

}  // namespace oiw::client
