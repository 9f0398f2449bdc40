<Scene Version="1">
<RigidBodyNode Name="a" Shape="sphere" Mass="9"><HingeJointNode Name="h" Position="1 0 0" Axis="0 0 1" Limited="true" Low="0" High="9" MotorSpeed="99" MotorForce="999"/></RigidBodyNode>
<RigidBodyNode Name="b" Position="0 2 0"><SliderJointNode Name="s" Other="a" Scale="1 1 1" MotorSpeed="9" MotorForce="9"/><BallJointNode Name="b" Position="0 9 0" Limited="true" High="1"/></RigidBodyNode>
<SpringJointNode Name="s" Body="b" BodyAnchor="0 0 0" Length="1" Stiffness="999" Damping="0"/>
</Scene>
