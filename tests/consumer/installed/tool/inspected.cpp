#include <fixstep/sfml/inspector.hpp>

int main() {
    fixstep::InspectorSettings settings;
    settings.pause_at = 3;
    fixstep::sfml::Inspector inspector(settings);
#if FIXSTEP_BOX2D_VERSION < 30
    b2World world({0, 0});
#else
    const b2WorldDef definition = b2DefaultWorldDef();
    const b2WorldId world = b2CreateWorld(&definition);
#endif
    fixstep::Stepper physics(world);
    inspector.attach(physics);
    return physics.step(1.0).substeps == 3 ? 0 : 1;
}
