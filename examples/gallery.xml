<?xml version="1.0"?>
<map name="Gallery" start="0,4,east">
  <nodes>
    <node x="2" y="0" item="statue"/>
    <node x="3" y="0"/>
    <node x="4" y="0"/>
    <node x="5" y="0"/>
    <node x="6" y="0" item="lamp"/>
    <node x="2" y="1" item="plant"/>
    <node x="4" y="1"/>
    <node x="6" y="1"/>
    <node x="0" y="2" item="coffee machine"/>
    <node x="1" y="2"/>
    <node x="2" y="2"/>
    <node x="3" y="2"/>
    <node x="4" y="2" item="piano"/>
    <node x="5" y="2"/>
    <node x="6" y="2"/>
    <node x="2" y="3"/>
    <node x="4" y="3"/>
    <node x="6" y="3" item="fountain"/>
    <node x="0" y="4"/>
    <node x="1" y="4"/>
    <node x="2" y="4" item="chair"/>
    <node x="3" y="4"/>
    <node x="4" y="4"/>
  </nodes>
  <edges>
    <edge node1="0,4" node2="1,4" floor="wood"/>
    <edge node1="1,4" node2="2,4" floor="wood"/>
    <edge node1="2,4" node2="3,4" floor="wood"/>
    <edge node1="3,4" node2="4,4" floor="wood"/>
    <edge node1="4,4" node2="4,3" floor="blue"/>
    <edge node1="4,3" node2="4,2" floor="blue"/>
    <edge node1="4,2" node2="4,1" floor="blue"/>
    <edge node1="4,1" node2="4,0" floor="blue"/>
    <edge node1="2,4" node2="2,3" floor="red"/>
    <edge node1="2,3" node2="2,2" floor="red"/>
    <edge node1="2,2" node2="2,1" floor="red"/>
    <edge node1="2,1" node2="2,0" floor="red"/>
    <edge node1="0,2" node2="1,2" floor="green" wall="portraits"/>
    <edge node1="1,2" node2="2,2" floor="green" wall="portraits"/>
    <edge node1="2,2" node2="3,2" floor="green" wall="portraits"/>
    <edge node1="3,2" node2="4,2" floor="green" wall="portraits"/>
    <edge node1="4,2" node2="5,2" floor="green" wall="portraits"/>
    <edge node1="5,2" node2="6,2" floor="green" wall="portraits"/>
    <edge node1="2,0" node2="3,0" floor="marble" wall="mirrors"/>
    <edge node1="3,0" node2="4,0" floor="marble" wall="mirrors"/>
    <edge node1="4,0" node2="5,0" floor="marble" wall="mirrors"/>
    <edge node1="5,0" node2="6,0" floor="marble" wall="mirrors"/>
    <edge node1="6,0" node2="6,1" floor="yellow"/>
    <edge node1="6,1" node2="6,2" floor="yellow"/>
    <edge node1="6,2" node2="6,3" floor="yellow"/>
  </edges>
</map>
