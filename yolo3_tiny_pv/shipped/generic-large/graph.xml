<?xml version="1.0"?>
<net name="TensorFlow_Frontend_IR" version="11">
	<layers>
		<layer id="0" name="tile" type="Parameter" version="opset1">
			<data shape="1,608,608,3" element_type="u8" />
			<output>
				<port id="0" precision="U8" names="tile">
					<dim>1</dim>
					<dim>608</dim>
					<dim>608</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="slim_x4_predictor/mirror/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="0" size="12" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/mirror/Reshape/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="2" name="slim_x4_predictor/mirror/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>608</dim>
					<dim>608</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8" names="slim_x4_predictor/mirror/Reshape:0,slim_x4_predictor/mirror/Reshape_2:0,slim_x4_predictor/mirror/Reshape_4:0,slim_x4_predictor/mirror/Reshape_6:0">
					<dim>1</dim>
					<dim>608</dim>
					<dim>1824</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="slim_x4_predictor/mirror/Reshape_1/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="12" size="16" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/mirror/Reshape_1/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="slim_x4_predictor/mirror/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>608</dim>
					<dim>1824</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8" names="slim_x4_predictor/mirror/Reshape_1:0">
					<dim>1</dim>
					<dim>608</dim>
					<dim>608</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="5" name="slim_x4_predictor/mirror/SelectV2" type="Const" version="opset1">
			<data element_type="i32" shape="608" offset="28" size="2432" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/mirror/SelectV2:0">
					<dim>608</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="slim_x4_predictor/mirror/GatherV2/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="2460" size="4" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/mirror/GatherV2/axis:0" />
			</output>
		</layer>
		<layer id="7" name="slim_x4_predictor/mirror/GatherV2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>608</dim>
					<dim>1824</dim>
				</port>
				<port id="1" precision="I32">
					<dim>608</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="U8" names="slim_x4_predictor/mirror/GatherV2:0">
					<dim>1</dim>
					<dim>608</dim>
					<dim>1824</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="slim_x4_predictor/mirror/Reshape_3/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="12" size="16" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/mirror/Reshape_3/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="slim_x4_predictor/mirror/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>608</dim>
					<dim>1824</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8" names="slim_x4_predictor/mirror/Reshape_3:0">
					<dim>1</dim>
					<dim>608</dim>
					<dim>608</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="slim_x4_predictor/mirror/SelectV2_1" type="Const" version="opset1">
			<data element_type="i32" shape="1824" offset="2464" size="7296" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/mirror/SelectV2_1:0">
					<dim>1824</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="slim_x4_predictor/mirror/GatherV2_1/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="9760" size="4" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/mirror/GatherV2_1/axis:0" />
			</output>
		</layer>
		<layer id="12" name="slim_x4_predictor/mirror/GatherV2_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>608</dim>
					<dim>1824</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1824</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="U8" names="slim_x4_predictor/mirror/GatherV2_1:0,slim_x4_predictor/mirror/GatherV2_2:0">
					<dim>1</dim>
					<dim>608</dim>
					<dim>1824</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="slim_x4_predictor/mirror/Reshape_5/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="12" size="16" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/mirror/Reshape_5/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="slim_x4_predictor/mirror/Reshape_5" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>608</dim>
					<dim>1824</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8" names="slim_x4_predictor/mirror/Reshape_5:0">
					<dim>1</dim>
					<dim>608</dim>
					<dim>608</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="slim_x4_predictor/mirror/SelectV2_3" type="Const" version="opset1">
			<data element_type="i32" shape="608" offset="28" size="2432" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/mirror/SelectV2_3:0">
					<dim>608</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="slim_x4_predictor/mirror/GatherV2_3/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="2460" size="4" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/mirror/GatherV2_3/axis:0" />
			</output>
		</layer>
		<layer id="17" name="slim_x4_predictor/mirror/GatherV2_3" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>608</dim>
					<dim>1824</dim>
				</port>
				<port id="1" precision="I32">
					<dim>608</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="U8" names="slim_x4_predictor/mirror/GatherV2_3:0">
					<dim>1</dim>
					<dim>608</dim>
					<dim>1824</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="slim_x4_predictor/mirror/Reshape_7/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="12" size="16" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/mirror/Reshape_7/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="slim_x4_predictor/mirror/Reshape_7" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>608</dim>
					<dim>1824</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8" names="slim_x4_predictor/mirror/Reshape_7:0">
					<dim>1</dim>
					<dim>608</dim>
					<dim>608</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="slim_x4_predictor/mirror/concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>608</dim>
					<dim>608</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="U8">
					<dim>1</dim>
					<dim>608</dim>
					<dim>608</dim>
					<dim>3</dim>
				</port>
				<port id="2" precision="U8">
					<dim>1</dim>
					<dim>608</dim>
					<dim>608</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="U8">
					<dim>1</dim>
					<dim>608</dim>
					<dim>608</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="U8" names="slim_x4_predictor/mirror/concat:0">
					<dim>4</dim>
					<dim>608</dim>
					<dim>608</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="slim_x4_predictor/Cast" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="U8">
					<dim>4</dim>
					<dim>608</dim>
					<dim>608</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="slim_x4_predictor/Cast:0">
					<dim>4</dim>
					<dim>608</dim>
					<dim>608</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="Constant_8266" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="9764" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="slim_x4_predictor/centre/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>608</dim>
					<dim>608</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/centre/mul:0">
					<dim>4</dim>
					<dim>608</dim>
					<dim>608</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="Constant_8267" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="9768" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="slim_x4_predictor/centre/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>608</dim>
					<dim>608</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/centre/add:0">
					<dim>4</dim>
					<dim>608</dim>
					<dim>608</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="slim_x4_predictor/centre/add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="9768" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="27" name="slim_x4_predictor/centre/add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="9772" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="28" name="slim_x4_predictor/centre/add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="9768" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="29" name="slim_x4_predictor/centre/add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="9772" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="30" name="slim_x4_predictor/centre/add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>608</dim>
					<dim>608</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>608</dim>
					<dim>608</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="slim_x4_predictor/stem_conv/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="9776" size="16" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/stem_conv/Reshape/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="slim_x4_predictor/stem_conv/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>608</dim>
					<dim>608</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/stem_conv/Reshape:0">
					<dim>4</dim>
					<dim>608</dim>
					<dim>152</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="Constant_225" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="9792" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="Transpose_226" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>608</dim>
					<dim>152</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>12</dim>
					<dim>608</dim>
					<dim>152</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="Constant_181204" type="Const" version="opset1">
			<data element_type="i8" shape="32, 12, 4, 1" offset="9824" size="1536" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>12</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="Convert_181205" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>12</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>12</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="Constant_181206" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="11360" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="Transpose_2081/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>12</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>12</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="Transpose_2081" type="Convolution" version="opset1">
			<data strides="4, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="valid" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>12</dim>
					<dim>608</dim>
					<dim>152</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>12</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>32</dim>
					<dim>152</dim>
					<dim>152</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="Transpose_2085" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="11488" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="Transpose_2087" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>32</dim>
					<dim>152</dim>
					<dim>152</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>32</dim>
					<dim>152</dim>
					<dim>152</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="Transpose_2089" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>32</dim>
					<dim>152</dim>
					<dim>152</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>32</dim>
					<dim>152</dim>
					<dim>152</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="Transpose_2089/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="44" name="Transpose_2089/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11620" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="45" name="Transpose_2089/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="46" name="Transpose_2089/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11620" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="47" name="Transpose_2089/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>32</dim>
					<dim>152</dim>
					<dim>152</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>32</dim>
					<dim>152</dim>
					<dim>152</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="Constant_181208" type="Const" version="opset1">
			<data element_type="i8" shape="48, 32, 3, 3" offset="11624" size="13824" />
			<output>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="Convert_181209" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="Constant_181210" type="Const" version="opset1">
			<data element_type="f32" shape="48, 1, 1, 1" offset="25448" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="Transpose_2095/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="Transpose_2095" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>32</dim>
					<dim>152</dim>
					<dim>152</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="Transpose_2099" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="25640" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="Transpose_2101" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="Transpose_2103" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="Transpose_2103/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="57" name="Transpose_2103/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="25832" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="58" name="Transpose_2103/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="59" name="Transpose_2103/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="25832" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="60" name="Transpose_2103/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="Constant_181212" type="Const" version="opset1">
			<data element_type="i8" shape="32, 48, 1, 1" offset="25836" size="1536" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="Convert_181213" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="Constant_181214" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="27372" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="Transpose_2109/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="Transpose_2109" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>32</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="Transpose_2113" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="27500" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="Transpose_2115" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>32</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>32</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="Transpose_2117" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>32</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>32</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="Transpose_2117/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="70" name="Transpose_2117/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="27628" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="71" name="Transpose_2117/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="72" name="Transpose_2117/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="27628" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="73" name="Transpose_2117/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>32</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>32</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="Constant_181216" type="Const" version="opset1">
			<data element_type="i8" shape="48, 32, 3, 3" offset="27632" size="13824" />
			<output>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="Convert_181217" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="Constant_181218" type="Const" version="opset1">
			<data element_type="f32" shape="48, 1, 1, 1" offset="41456" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="Transpose_2123/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="Transpose_2123" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>32</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="Transpose_2127" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="41648" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="Transpose_2129" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="Transpose_2131" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="Transpose_2131/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="83" name="Transpose_2131/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="41840" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="84" name="Transpose_2131/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="85" name="Transpose_2131/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="41840" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="86" name="Transpose_2131/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="Transpose_2135" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="Constant_2137" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="41844" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="Transpose_2139" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="Transpose_2145/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="91" name="Transpose_2145/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="41852" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="92" name="Transpose_2145/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="93" name="Transpose_2145/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="41852" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="94" name="Transpose_2145/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="Constant_181220" type="Const" version="opset1">
			<data element_type="i8" shape="80, 48, 3, 3" offset="41856" size="34560" />
			<output>
				<port id="0" precision="I8">
					<dim>80</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="Convert_181221" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>80</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="Constant_181222" type="Const" version="opset1">
			<data element_type="f32" shape="80, 1, 1, 1" offset="76416" size="320" />
			<output>
				<port id="0" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="Transpose_2145/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="Transpose_2145" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="Transpose_2149" type="Const" version="opset1">
			<data element_type="f32" shape="1, 80, 1, 1" offset="76736" size="320" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="Transpose_2151" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="Transpose_2153" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="Transpose_2153/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="104" name="Transpose_2153/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="77056" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="105" name="Transpose_2153/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="106" name="Transpose_2153/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="77056" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="107" name="Transpose_2153/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="Constant_181224" type="Const" version="opset1">
			<data element_type="i8" shape="48, 80, 1, 1" offset="77060" size="3840" />
			<output>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="Convert_181225" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="Constant_181226" type="Const" version="opset1">
			<data element_type="f32" shape="48, 1, 1, 1" offset="80900" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="Transpose_2159/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="Transpose_2159" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="Transpose_2163" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="81092" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="Transpose_2165" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="Transpose_2167" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="Transpose_2167/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="117" name="Transpose_2167/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="81284" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="118" name="Transpose_2167/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="119" name="Transpose_2167/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="81284" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="120" name="Transpose_2167/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="Constant_181228" type="Const" version="opset1">
			<data element_type="i8" shape="80, 48, 3, 3" offset="81288" size="34560" />
			<output>
				<port id="0" precision="I8">
					<dim>80</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="Convert_181229" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>80</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="Constant_181230" type="Const" version="opset1">
			<data element_type="f32" shape="80, 1, 1, 1" offset="115848" size="320" />
			<output>
				<port id="0" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="Transpose_2173/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="Transpose_2173" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="Transpose_2177" type="Const" version="opset1">
			<data element_type="f32" shape="1, 80, 1, 1" offset="116168" size="320" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="Transpose_2179" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="Transpose_2181" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="Transpose_2181/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="130" name="Transpose_2181/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="116488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="131" name="Transpose_2181/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="132" name="Transpose_2181/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="116488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="133" name="Transpose_2181/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="Transpose_2185" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="Transpose_2185/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="136" name="Transpose_2185/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="116492" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="137" name="Transpose_2185/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="138" name="Transpose_2185/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="116492" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="139" name="Transpose_2185/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="Constant_181232" type="Const" version="opset1">
			<data element_type="i8" shape="48, 80, 1, 1" offset="116496" size="3840" />
			<output>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="Convert_181233" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="Constant_181234" type="Const" version="opset1">
			<data element_type="f32" shape="48, 1, 1, 1" offset="120336" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="Transpose_2191/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="Transpose_2191" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="Transpose_2195" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="120528" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="Transpose_2197" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="Transpose_2199" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="Transpose_2199/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="149" name="Transpose_2199/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="120720" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="150" name="Transpose_2199/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="151" name="Transpose_2199/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="120720" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="152" name="Transpose_2199/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="Constant_181236" type="Const" version="opset1">
			<data element_type="i8" shape="80, 48, 3, 3" offset="120724" size="34560" />
			<output>
				<port id="0" precision="I8">
					<dim>80</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="Convert_181237" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>80</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="Constant_181238" type="Const" version="opset1">
			<data element_type="f32" shape="80, 1, 1, 1" offset="155284" size="320" />
			<output>
				<port id="0" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="Transpose_2205/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="Transpose_2205" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="Transpose_2209" type="Const" version="opset1">
			<data element_type="f32" shape="1, 80, 1, 1" offset="155604" size="320" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="Transpose_2211" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="Transpose_2213" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="Transpose_2213/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="162" name="Transpose_2213/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="155924" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="163" name="Transpose_2213/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="164" name="Transpose_2213/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="155924" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="165" name="Transpose_2213/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="Transpose_2217" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="Constant_2219" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="41844" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="Transpose_2221" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="Transpose_2225" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="Constant_2226" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="171" name="slim_x4_predictor/unmirror_features/split" type="Split" version="opset1">
			<data num_splits="4" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="Transpose_2244" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="Transpose_2248" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="Transpose_2252" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="Constant_4004" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="155928" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="Transpose_2258" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="Constant_8007" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128" offset="155932" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="Transpose_2264" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/novelty/sub:0">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="Transpose_7167" type="Const" version="opset1">
			<data element_type="f32" shape="128, 128" offset="156444" size="65536" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="slim_x4_predictor/novelty/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/novelty/MatMul:0">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="slim_x4_predictor/novelty/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/novelty/mul:0">
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="slim_x4_predictor/novelty/Sum/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="221980" size="4" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/novelty/Sum/reduction_indices:0" />
			</output>
		</layer>
		<layer id="183" name="slim_x4_predictor/novelty/Sum" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/novelty/Sum:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="Constant_8268" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="221984" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="slim_x4_predictor/novelty/Sqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/novelty/Sqrt:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="Constant_8270" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="221988" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="slim_x4_predictor/novelty/strided_slice/stack" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="221992" size="12" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/novelty/strided_slice/stack:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="slim_x4_predictor/novelty/strided_slice/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="222004" size="12" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/novelty/strided_slice/stack_1:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="slim_x4_predictor/novelty/strided_slice/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="222016" size="12" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/novelty/strided_slice/stack_2:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="slim_x4_predictor/novelty/strided_slice" type="StridedSlice" version="opset1">
			<data begin_mask="1, 0, 0" end_mask="1, 1, 1" new_axis_mask="0, 0, 0" shrink_axis_mask="0, 0, 0" ellipsis_mask="0, 0, 0" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>608</dim>
					<dim>608</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
				<port id="2" precision="I32">
					<dim>3</dim>
				</port>
				<port id="3" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="U8" names="slim_x4_predictor/novelty/strided_slice:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="slim_x4_predictor/novelty/Cast_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="slim_x4_predictor/novelty/Cast_1:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="slim_x4_predictor/novelty/strided_slice_1/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="222028" size="8" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/novelty/strided_slice_1/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="slim_x4_predictor/novelty/strided_slice_1/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="222036" size="8" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/novelty/strided_slice_1/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="slim_x4_predictor/novelty/strided_slice_1/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="222044" size="8" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/novelty/strided_slice_1/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="slim_x4_predictor/novelty/strided_slice_1" type="StridedSlice" version="opset1">
			<data begin_mask="0" end_mask="0" new_axis_mask="0" shrink_axis_mask="0" ellipsis_mask="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="slim_x4_predictor/novelty/strided_slice_1:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="slim_x4_predictor/novelty/sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/novelty/sub_1:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="slim_x4_predictor/novelty/Abs" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="slim_x4_predictor/novelty/Abs:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="slim_x4_predictor/novelty/Mean/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="222052" size="12" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/novelty/Mean/reduction_indices:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="slim_x4_predictor/novelty/Mean" type="ReduceMean" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/novelty/Mean:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="Constant_8269" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="221988" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="slim_x4_predictor/novelty/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/novelty/add:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="slim_x4_predictor/novelty/truediv" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/novelty/truediv:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="Constant_8271" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="222064" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="slim_x4_predictor/novelty/truediv_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/novelty/truediv_1:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="slim_x4_predictor/novelty/Maximum" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/novelty/Maximum:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="slim_x4_predictor/novelty/Maximum_1" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="novelty">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="Transpose_2270/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="208" name="Transpose_2270/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="222068" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="209" name="Transpose_2270/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="210" name="Transpose_2270/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="222068" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="211" name="Transpose_2270/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="Constant_181240" type="Const" version="opset1">
			<data element_type="i8" shape="128, 80, 3, 3" offset="222072" size="92160" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="Convert_181241" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="Constant_181242" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="314232" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="Transpose_2270/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="Transpose_2270" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="Transpose_2274" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="314744" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="Transpose_2276" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="Transpose_2278" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="Transpose_2278/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="221" name="Transpose_2278/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="315256" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="222" name="Transpose_2278/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="223" name="Transpose_2278/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="315256" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="224" name="Transpose_2278/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="Constant_181244" type="Const" version="opset1">
			<data element_type="i8" shape="64, 128, 1, 1" offset="315260" size="8192" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="Convert_181245" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="Constant_181246" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="323452" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="Transpose_2284/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="Transpose_2284" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="Transpose_2288" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="323708" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="Transpose_2290" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="Transpose_2292" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="Transpose_2292/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="234" name="Transpose_2292/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="323964" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="235" name="Transpose_2292/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="236" name="Transpose_2292/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="323964" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="237" name="Transpose_2292/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="Constant_181248" type="Const" version="opset1">
			<data element_type="i8" shape="128, 64, 3, 3" offset="323968" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="Convert_181249" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="Constant_181250" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="397696" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="Transpose_2298/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="Transpose_2298" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="Transpose_2302" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="398208" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="Transpose_2304" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="Transpose_2306" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="Transpose_2306/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="247" name="Transpose_2306/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="398720" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="248" name="Transpose_2306/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="249" name="Transpose_2306/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="398720" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="250" name="Transpose_2306/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="Transpose_2310" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="Transpose_2310/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="253" name="Transpose_2310/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="398724" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="254" name="Transpose_2310/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="255" name="Transpose_2310/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="398724" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="256" name="Transpose_2310/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="Constant_181252" type="Const" version="opset1">
			<data element_type="i8" shape="64, 128, 1, 1" offset="398728" size="8192" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="Convert_181253" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="Constant_181254" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="406920" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="Transpose_2316/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="Transpose_2316" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="Transpose_2320" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="407176" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="Transpose_2322" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="Transpose_2324" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="Transpose_2324/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="266" name="Transpose_2324/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="407432" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="267" name="Transpose_2324/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="268" name="Transpose_2324/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="407432" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="269" name="Transpose_2324/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="Constant_181256" type="Const" version="opset1">
			<data element_type="i8" shape="128, 64, 3, 3" offset="407436" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="Convert_181257" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="Constant_181258" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="481164" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="Transpose_2330/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="Transpose_2330" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="Transpose_2334" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="481676" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="Transpose_2336" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="Transpose_2338" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="Transpose_2338/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="279" name="Transpose_2338/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="482188" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="280" name="Transpose_2338/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="281" name="Transpose_2338/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="482188" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="282" name="Transpose_2338/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="Transpose_2342" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="Transpose_2342/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="285" name="Transpose_2342/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="398724" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="286" name="Transpose_2342/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="287" name="Transpose_2342/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="398724" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="288" name="Transpose_2342/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="Constant_181260" type="Const" version="opset1">
			<data element_type="i8" shape="64, 128, 1, 1" offset="482192" size="8192" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="Convert_181261" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="Constant_181262" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="490384" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="Transpose_2348/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="Transpose_2348" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="Transpose_2352" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="490640" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="Transpose_2354" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="Transpose_2356" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="Transpose_2356/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="298" name="Transpose_2356/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="490896" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="299" name="Transpose_2356/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="300" name="Transpose_2356/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="490896" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="301" name="Transpose_2356/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="MaxPool_509" type="MaxPool" version="opset8">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" kernel="5, 5" rounding_type="floor" auto_pad="same_upper" index_element_type="i64" axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="2" precision="I64">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="MaxPool_514" type="MaxPool" version="opset8">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" kernel="5, 5" rounding_type="floor" auto_pad="same_upper" index_element_type="i64" axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="2" precision="I64">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="MaxPool_519" type="MaxPool" version="opset8">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" kernel="5, 5" rounding_type="floor" auto_pad="same_upper" index_element_type="i64" axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="2" precision="I64">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="Transpose_2364" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>4</dim>
					<dim>64</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32">
					<dim>4</dim>
					<dim>256</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="Constant_181264" type="Const" version="opset1">
			<data element_type="i8" shape="128, 256, 1, 1" offset="490900" size="32768" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="Convert_181265" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="Constant_181266" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="523668" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="309" name="Transpose_2370/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="Transpose_2370" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>256</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="Transpose_2374" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="524180" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="Transpose_2376" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="Transpose_2378" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="Transpose_2378/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="315" name="Transpose_2378/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="524692" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="316" name="Transpose_2378/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="317" name="Transpose_2378/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="524692" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="318" name="Transpose_2378/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="Constant_181268" type="Const" version="opset1">
			<data element_type="i8" shape="128, 128, 3, 3" offset="524696" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="Convert_181269" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="Constant_181270" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="672152" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="Transpose_2384/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="Transpose_2384" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="Transpose_2388" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="672664" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="Transpose_2390" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="Transpose_2392" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="Transpose_2392/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="328" name="Transpose_2392/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="673176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="329" name="Transpose_2392/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="330" name="Transpose_2392/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="673176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="331" name="Transpose_2392/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="Constant_181272" type="Const" version="opset1">
			<data element_type="i8" shape="80, 128, 1, 1" offset="673180" size="10240" />
			<output>
				<port id="0" precision="I8">
					<dim>80</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="Convert_181273" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>80</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="Constant_181274" type="Const" version="opset1">
			<data element_type="f32" shape="80, 1, 1, 1" offset="683420" size="320" />
			<output>
				<port id="0" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="Transpose_2398/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="Transpose_2398" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="Transpose_2402" type="Const" version="opset1">
			<data element_type="f32" shape="1, 80, 1, 1" offset="683740" size="320" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="Transpose_2404" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="Transpose_2406" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="Transpose_2406/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="341" name="Transpose_2406/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="684060" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="342" name="Transpose_2406/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="343" name="Transpose_2406/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="684060" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="344" name="Transpose_2406/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="Constant_2405" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="684064" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="346" name="slim_x4_predictor/neck16_reduce_relu/Relu" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/neck16_reduce_relu/Relu:0">
					<dim>4</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="slim_x4_predictor/neck16_double/resize/size" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="684096" size="8" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/neck16_double/resize/size:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="Constant_667" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="684104" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="slim_x4_predictor/neck16_double/resize/ResizeNearestNeighbor" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="sizes" coordinate_transformation_mode="tf_half_pixel_for_nn" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="slim_x4_predictor/neck16_double/resize/ResizeNearestNeighbor:0">
					<dim>4</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="slim_x4_predictor/neck16_double/resize/ResizeNearestNeighbor/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="351" name="slim_x4_predictor/neck16_double/resize/ResizeNearestNeighbor/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="684060" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="352" name="slim_x4_predictor/neck16_double/resize/ResizeNearestNeighbor/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="353" name="slim_x4_predictor/neck16_double/resize/ResizeNearestNeighbor/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="684060" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="354" name="slim_x4_predictor/neck16_double/resize/ResizeNearestNeighbor/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="Constant_2407" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="9792" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="Transpose_2408" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="Transpose_2410/fq_input_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="358" name="Transpose_2410/fq_input_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="222068" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="359" name="Transpose_2410/fq_input_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="360" name="Transpose_2410/fq_input_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="222068" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="361" name="Transpose_2410/fq_input_1" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="Transpose_2410" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="Transpose_2410/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="364" name="Transpose_2410/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="684112" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="365" name="Transpose_2410/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="366" name="Transpose_2410/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="684112" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="367" name="Transpose_2410/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="Constant_181276" type="Const" version="opset1">
			<data element_type="i8" shape="80, 80, 3, 3" offset="684116" size="57600" />
			<output>
				<port id="0" precision="I8">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="Convert_181277" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="Constant_181278" type="Const" version="opset1">
			<data element_type="f32" shape="80, 1, 1, 1" offset="741716" size="320" />
			<output>
				<port id="0" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="Transpose_2416/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="Transpose_2416" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="Transpose_2420" type="Const" version="opset1">
			<data element_type="f32" shape="1, 80, 1, 1" offset="742036" size="320" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="Transpose_2422" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="Transpose_2424" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="Transpose_2424/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="377" name="Transpose_2424/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="742356" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="378" name="Transpose_2424/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="379" name="Transpose_2424/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="742356" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="380" name="Transpose_2424/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="381" name="Constant_181280" type="Const" version="opset1">
			<data element_type="i8" shape="48, 80, 1, 1" offset="742360" size="3840" />
			<output>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="Convert_181281" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="Constant_181282" type="Const" version="opset1">
			<data element_type="f32" shape="48, 1, 1, 1" offset="746200" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="Transpose_2430/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="Transpose_2430" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="Transpose_2434" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="746392" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="Transpose_2436" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="Transpose_2438" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="Transpose_2438/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="390" name="Transpose_2438/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="746584" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="391" name="Transpose_2438/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="392" name="Transpose_2438/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="746584" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="393" name="Transpose_2438/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="Constant_2437" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="684064" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="slim_x4_predictor/neck8_reduce_relu/Relu" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/neck8_reduce_relu/Relu:0">
					<dim>4</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="slim_x4_predictor/neck8_double/resize/size" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="746588" size="8" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/neck8_double/resize/size:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="Constant_804" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="684104" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="slim_x4_predictor/neck8_double/resize/ResizeNearestNeighbor" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="sizes" coordinate_transformation_mode="tf_half_pixel_for_nn" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="slim_x4_predictor/neck8_double/resize/ResizeNearestNeighbor:0">
					<dim>4</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="slim_x4_predictor/neck8_double/resize/ResizeNearestNeighbor/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="400" name="slim_x4_predictor/neck8_double/resize/ResizeNearestNeighbor/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="746584" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="401" name="slim_x4_predictor/neck8_double/resize/ResizeNearestNeighbor/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="402" name="slim_x4_predictor/neck8_double/resize/ResizeNearestNeighbor/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="746584" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="403" name="slim_x4_predictor/neck8_double/resize/ResizeNearestNeighbor/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="Constant_2439" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="9792" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="Transpose_2440" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="Transpose_2442/fq_input_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="407" name="Transpose_2442/fq_input_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="41852" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="408" name="Transpose_2442/fq_input_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="409" name="Transpose_2442/fq_input_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="41852" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="410" name="Transpose_2442/fq_input_1" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="Transpose_2442" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="Transpose_2442/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="413" name="Transpose_2442/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="746596" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="414" name="Transpose_2442/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="415" name="Transpose_2442/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="746596" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="416" name="Transpose_2442/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="Constant_181284" type="Const" version="opset1">
			<data element_type="i8" shape="48, 48, 3, 3" offset="746600" size="20736" />
			<output>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="Convert_181285" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="Constant_181286" type="Const" version="opset1">
			<data element_type="f32" shape="48, 1, 1, 1" offset="767336" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="Transpose_2448/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="Transpose_2448" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="Transpose_2452" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="767528" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="Transpose_2454" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="Transpose_2456" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="Transpose_2456/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="426" name="Transpose_2456/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="767720" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="427" name="Transpose_2456/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="428" name="Transpose_2456/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="767720" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="429" name="Transpose_2456/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="Constant_181288" type="Const" version="opset1">
			<data element_type="i8" shape="15, 48, 1, 1" offset="767724" size="720" />
			<output>
				<port id="0" precision="I8">
					<dim>15</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="Convert_181289" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>15</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>15</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="Constant_181290" type="Const" version="opset1">
			<data element_type="f32" shape="15, 1, 1, 1" offset="768444" size="60" />
			<output>
				<port id="0" precision="FP32">
					<dim>15</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="433" name="Convolution_821/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>15</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>15</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>15</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="Convolution_821" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="valid" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>15</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>15</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="Transpose_2460" type="Const" version="opset1">
			<data element_type="f32" shape="1, 15, 1, 1" offset="768504" size="60" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>15</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="Transpose_2462" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>15</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>15</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>15</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="Constant_2463" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="438" name="slim_x4_predictor/unmirror_logits8/split" type="Split" version="opset1">
			<data num_splits="4" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>15</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>15</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>15</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>15</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>15</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="Constant_2470" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="684064" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="slim_x4_predictor/unmirror_logits8/split.3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>15</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits8/split:3">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="slim_x4_predictor/unmirror_logits8/Reshape_6/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="768564" size="12" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits8/Reshape_6/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="slim_x4_predictor/unmirror_logits8/Reshape_6" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits8/Reshape_6:0">
					<dim>1</dim>
					<dim>76</dim>
					<dim>1140</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="slim_x4_predictor/unmirror_logits8/SelectV2_2" type="Const" version="opset1">
			<data element_type="i32" shape="1140" offset="768576" size="4560" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits8/SelectV2_2:0">
					<dim>1140</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="slim_x4_predictor/unmirror_logits8/GatherV2_2/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="9760" size="4" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits8/GatherV2_2/axis:0" />
			</output>
		</layer>
		<layer id="445" name="slim_x4_predictor/unmirror_logits8/GatherV2_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>1140</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1140</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="slim_x4_predictor/unmirror_logits8/GatherV2_2:0">
					<dim>1</dim>
					<dim>76</dim>
					<dim>1140</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="slim_x4_predictor/unmirror_logits8/SelectV2_3" type="Const" version="opset1">
			<data element_type="i32" shape="76" offset="773136" size="304" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits8/SelectV2_3:0">
					<dim>76</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="slim_x4_predictor/unmirror_logits8/GatherV2_3/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="2460" size="4" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits8/GatherV2_3/axis:0" />
			</output>
		</layer>
		<layer id="448" name="slim_x4_predictor/unmirror_logits8/GatherV2_3" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>1140</dim>
				</port>
				<port id="1" precision="I32">
					<dim>76</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="slim_x4_predictor/unmirror_logits8/GatherV2_3:0">
					<dim>1</dim>
					<dim>76</dim>
					<dim>1140</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="slim_x4_predictor/unmirror_logits8/Reshape_7/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="773440" size="16" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits8/Reshape_7/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="slim_x4_predictor/unmirror_logits8/Reshape_7" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>1140</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits8/Reshape_7:0">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="451" name="Constant_2468" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="684064" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="slim_x4_predictor/unmirror_logits8/split.2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>15</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits8/split:2">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="slim_x4_predictor/unmirror_logits8/Reshape_4/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="768564" size="12" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits8/Reshape_4/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="slim_x4_predictor/unmirror_logits8/Reshape_4" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits8/Reshape_4:0">
					<dim>1</dim>
					<dim>76</dim>
					<dim>1140</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="slim_x4_predictor/unmirror_logits8/SelectV2_1" type="Const" version="opset1">
			<data element_type="i32" shape="1140" offset="768576" size="4560" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits8/SelectV2_1:0">
					<dim>1140</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="slim_x4_predictor/unmirror_logits8/GatherV2_1/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="9760" size="4" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits8/GatherV2_1/axis:0" />
			</output>
		</layer>
		<layer id="457" name="slim_x4_predictor/unmirror_logits8/GatherV2_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>1140</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1140</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="slim_x4_predictor/unmirror_logits8/GatherV2_1:0">
					<dim>1</dim>
					<dim>76</dim>
					<dim>1140</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="slim_x4_predictor/unmirror_logits8/Reshape_5/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="773440" size="16" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits8/Reshape_5/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="slim_x4_predictor/unmirror_logits8/Reshape_5" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>1140</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits8/Reshape_5:0">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="Constant_2466" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="684064" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="slim_x4_predictor/unmirror_logits8/split.1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>15</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits8/split:1">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="slim_x4_predictor/unmirror_logits8/Reshape_2/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="768564" size="12" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits8/Reshape_2/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="slim_x4_predictor/unmirror_logits8/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits8/Reshape_2:0">
					<dim>1</dim>
					<dim>76</dim>
					<dim>1140</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="slim_x4_predictor/unmirror_logits8/SelectV2" type="Const" version="opset1">
			<data element_type="i32" shape="76" offset="773136" size="304" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits8/SelectV2:0">
					<dim>76</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="slim_x4_predictor/unmirror_logits8/GatherV2/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="2460" size="4" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits8/GatherV2/axis:0" />
			</output>
		</layer>
		<layer id="466" name="slim_x4_predictor/unmirror_logits8/GatherV2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>1140</dim>
				</port>
				<port id="1" precision="I32">
					<dim>76</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="slim_x4_predictor/unmirror_logits8/GatherV2:0">
					<dim>1</dim>
					<dim>76</dim>
					<dim>1140</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="slim_x4_predictor/unmirror_logits8/Reshape_3/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="773440" size="16" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits8/Reshape_3/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="slim_x4_predictor/unmirror_logits8/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>1140</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits8/Reshape_3:0">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="Constant_2464" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="684064" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="slim_x4_predictor/unmirror_logits8/split.0" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>15</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits8/Reshape_1:0,slim_x4_predictor/unmirror_logits8/add:0,slim_x4_predictor/unmirror_logits8/split:0">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="471" name="slim_x4_predictor/unmirror_logits8/add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>15</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits8/add_2:0">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="slim_x4_predictor/unmirror_logits8/add_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>15</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits8/add_4:0">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="473" name="slim_x4_predictor/unmirror_logits8/add_7" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>15</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits8/add_7:0">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="Constant_8272" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="155928" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="slim_x4_predictor/unmirror_logits8/truediv" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits8/truediv:0">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="slim_x4_predictor/logits8_rows/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="773456" size="12" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/logits8_rows/Reshape/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="slim_x4_predictor/logits8_rows/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/logits8_rows/Reshape:0">
					<dim>1</dim>
					<dim>17328</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="Constant_181292" type="Const" version="opset1">
			<data element_type="i8" shape="15, 80, 1, 1" offset="773468" size="1200" />
			<output>
				<port id="0" precision="I8">
					<dim>15</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="Convert_181293" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>15</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>15</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="Constant_181294" type="Const" version="opset1">
			<data element_type="f32" shape="15, 1, 1, 1" offset="774668" size="60" />
			<output>
				<port id="0" precision="FP32">
					<dim>15</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="Convolution_684/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>15</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>15</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>15</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="Convolution_684" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="valid" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>15</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>15</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="Transpose_2475" type="Const" version="opset1">
			<data element_type="f32" shape="1, 15, 1, 1" offset="774728" size="60" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>15</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="Transpose_2477" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>15</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>15</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>15</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="Constant_2478" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="486" name="slim_x4_predictor/unmirror_logits16/split" type="Split" version="opset1">
			<data num_splits="4" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>15</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>15</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>15</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>15</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>15</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="Constant_2485" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="684064" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="slim_x4_predictor/unmirror_logits16/split.3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>15</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits16/split:3">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="slim_x4_predictor/unmirror_logits16/Reshape_6/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="774788" size="12" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits16/Reshape_6/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="slim_x4_predictor/unmirror_logits16/Reshape_6" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits16/Reshape_6:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>570</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="slim_x4_predictor/unmirror_logits16/SelectV2_2" type="Const" version="opset1">
			<data element_type="i32" shape="570" offset="774800" size="2280" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits16/SelectV2_2:0">
					<dim>570</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="slim_x4_predictor/unmirror_logits16/GatherV2_2/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="9760" size="4" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits16/GatherV2_2/axis:0" />
			</output>
		</layer>
		<layer id="493" name="slim_x4_predictor/unmirror_logits16/GatherV2_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>570</dim>
				</port>
				<port id="1" precision="I32">
					<dim>570</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="slim_x4_predictor/unmirror_logits16/GatherV2_2:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>570</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="slim_x4_predictor/unmirror_logits16/SelectV2_3" type="Const" version="opset1">
			<data element_type="i32" shape="38" offset="777080" size="152" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits16/SelectV2_3:0">
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="slim_x4_predictor/unmirror_logits16/GatherV2_3/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="2460" size="4" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits16/GatherV2_3/axis:0" />
			</output>
		</layer>
		<layer id="496" name="slim_x4_predictor/unmirror_logits16/GatherV2_3" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>570</dim>
				</port>
				<port id="1" precision="I32">
					<dim>38</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="slim_x4_predictor/unmirror_logits16/GatherV2_3:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>570</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="slim_x4_predictor/unmirror_logits16/Reshape_7/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="777232" size="16" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits16/Reshape_7/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="slim_x4_predictor/unmirror_logits16/Reshape_7" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>570</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits16/Reshape_7:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="Constant_2483" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="684064" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="slim_x4_predictor/unmirror_logits16/split.2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>15</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits16/split:2">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="slim_x4_predictor/unmirror_logits16/Reshape_4/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="774788" size="12" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits16/Reshape_4/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="slim_x4_predictor/unmirror_logits16/Reshape_4" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits16/Reshape_4:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>570</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="slim_x4_predictor/unmirror_logits16/SelectV2_1" type="Const" version="opset1">
			<data element_type="i32" shape="570" offset="774800" size="2280" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits16/SelectV2_1:0">
					<dim>570</dim>
				</port>
			</output>
		</layer>
		<layer id="504" name="slim_x4_predictor/unmirror_logits16/GatherV2_1/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="9760" size="4" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits16/GatherV2_1/axis:0" />
			</output>
		</layer>
		<layer id="505" name="slim_x4_predictor/unmirror_logits16/GatherV2_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>570</dim>
				</port>
				<port id="1" precision="I32">
					<dim>570</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="slim_x4_predictor/unmirror_logits16/GatherV2_1:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>570</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="slim_x4_predictor/unmirror_logits16/Reshape_5/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="777232" size="16" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits16/Reshape_5/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="slim_x4_predictor/unmirror_logits16/Reshape_5" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>570</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits16/Reshape_5:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="Constant_2481" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="684064" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="slim_x4_predictor/unmirror_logits16/split.1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>15</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits16/split:1">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="slim_x4_predictor/unmirror_logits16/Reshape_2/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="774788" size="12" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits16/Reshape_2/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="slim_x4_predictor/unmirror_logits16/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits16/Reshape_2:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>570</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="slim_x4_predictor/unmirror_logits16/SelectV2" type="Const" version="opset1">
			<data element_type="i32" shape="38" offset="777080" size="152" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits16/SelectV2:0">
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="slim_x4_predictor/unmirror_logits16/GatherV2/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="2460" size="4" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits16/GatherV2/axis:0" />
			</output>
		</layer>
		<layer id="514" name="slim_x4_predictor/unmirror_logits16/GatherV2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>570</dim>
				</port>
				<port id="1" precision="I32">
					<dim>38</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="slim_x4_predictor/unmirror_logits16/GatherV2:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>570</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="slim_x4_predictor/unmirror_logits16/Reshape_3/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="777232" size="16" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits16/Reshape_3/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="slim_x4_predictor/unmirror_logits16/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>570</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits16/Reshape_3:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="Constant_2479" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="684064" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="slim_x4_predictor/unmirror_logits16/split.0" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>15</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits16/Reshape_1:0,slim_x4_predictor/unmirror_logits16/add:0,slim_x4_predictor/unmirror_logits16/split:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="slim_x4_predictor/unmirror_logits16/add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>15</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits16/add_2:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="slim_x4_predictor/unmirror_logits16/add_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>15</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits16/add_4:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="slim_x4_predictor/unmirror_logits16/add_7" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>15</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits16/add_7:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="Constant_8273" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="155928" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="slim_x4_predictor/unmirror_logits16/truediv" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits16/truediv:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="slim_x4_predictor/logits16_rows/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="777248" size="12" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/logits16_rows/Reshape/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="slim_x4_predictor/logits16_rows/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/logits16_rows/Reshape:0">
					<dim>1</dim>
					<dim>4332</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="Constant_181296" type="Const" version="opset1">
			<data element_type="i8" shape="15, 128, 1, 1" offset="777260" size="1920" />
			<output>
				<port id="0" precision="I8">
					<dim>15</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="Convert_181297" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>15</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>15</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="528" name="Constant_181298" type="Const" version="opset1">
			<data element_type="f32" shape="15, 1, 1, 1" offset="779180" size="60" />
			<output>
				<port id="0" precision="FP32">
					<dim>15</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="Convolution_547/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>15</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>15</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>15</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="530" name="Convolution_547" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="valid" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>15</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>15</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="531" name="Transpose_2490" type="Const" version="opset1">
			<data element_type="f32" shape="1, 15, 1, 1" offset="779240" size="60" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>15</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="Transpose_2492" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>15</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>15</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>15</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="533" name="Constant_2493" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="534" name="slim_x4_predictor/unmirror_logits32/split" type="Split" version="opset1">
			<data num_splits="4" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>15</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>15</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>15</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>15</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>15</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="535" name="Constant_2500" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="684064" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="slim_x4_predictor/unmirror_logits32/split.3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>15</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits32/split:3">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="slim_x4_predictor/unmirror_logits32/Reshape_6/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="779300" size="12" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits32/Reshape_6/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="slim_x4_predictor/unmirror_logits32/Reshape_6" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits32/Reshape_6:0">
					<dim>1</dim>
					<dim>19</dim>
					<dim>285</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="slim_x4_predictor/unmirror_logits32/SelectV2_2" type="Const" version="opset1">
			<data element_type="i32" shape="285" offset="779312" size="1140" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits32/SelectV2_2:0">
					<dim>285</dim>
				</port>
			</output>
		</layer>
		<layer id="540" name="slim_x4_predictor/unmirror_logits32/GatherV2_2/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="9760" size="4" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits32/GatherV2_2/axis:0" />
			</output>
		</layer>
		<layer id="541" name="slim_x4_predictor/unmirror_logits32/GatherV2_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>285</dim>
				</port>
				<port id="1" precision="I32">
					<dim>285</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="slim_x4_predictor/unmirror_logits32/GatherV2_2:0">
					<dim>1</dim>
					<dim>19</dim>
					<dim>285</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="slim_x4_predictor/unmirror_logits32/SelectV2_3" type="Const" version="opset1">
			<data element_type="i32" shape="19" offset="780452" size="76" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits32/SelectV2_3:0">
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="slim_x4_predictor/unmirror_logits32/GatherV2_3/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="2460" size="4" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits32/GatherV2_3/axis:0" />
			</output>
		</layer>
		<layer id="544" name="slim_x4_predictor/unmirror_logits32/GatherV2_3" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>285</dim>
				</port>
				<port id="1" precision="I32">
					<dim>19</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="slim_x4_predictor/unmirror_logits32/GatherV2_3:0">
					<dim>1</dim>
					<dim>19</dim>
					<dim>285</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="slim_x4_predictor/unmirror_logits32/Reshape_7/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="780528" size="16" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits32/Reshape_7/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="slim_x4_predictor/unmirror_logits32/Reshape_7" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>285</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits32/Reshape_7:0">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="Constant_2498" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="684064" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="slim_x4_predictor/unmirror_logits32/split.2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>15</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits32/split:2">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="slim_x4_predictor/unmirror_logits32/Reshape_4/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="779300" size="12" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits32/Reshape_4/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="slim_x4_predictor/unmirror_logits32/Reshape_4" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits32/Reshape_4:0">
					<dim>1</dim>
					<dim>19</dim>
					<dim>285</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="slim_x4_predictor/unmirror_logits32/SelectV2_1" type="Const" version="opset1">
			<data element_type="i32" shape="285" offset="779312" size="1140" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits32/SelectV2_1:0">
					<dim>285</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="slim_x4_predictor/unmirror_logits32/GatherV2_1/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="9760" size="4" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits32/GatherV2_1/axis:0" />
			</output>
		</layer>
		<layer id="553" name="slim_x4_predictor/unmirror_logits32/GatherV2_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>285</dim>
				</port>
				<port id="1" precision="I32">
					<dim>285</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="slim_x4_predictor/unmirror_logits32/GatherV2_1:0">
					<dim>1</dim>
					<dim>19</dim>
					<dim>285</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="slim_x4_predictor/unmirror_logits32/Reshape_5/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="780528" size="16" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits32/Reshape_5/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="slim_x4_predictor/unmirror_logits32/Reshape_5" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>285</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits32/Reshape_5:0">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="556" name="Constant_2496" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="684064" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="557" name="slim_x4_predictor/unmirror_logits32/split.1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>15</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits32/split:1">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="slim_x4_predictor/unmirror_logits32/Reshape_2/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="779300" size="12" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits32/Reshape_2/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="slim_x4_predictor/unmirror_logits32/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits32/Reshape_2:0">
					<dim>1</dim>
					<dim>19</dim>
					<dim>285</dim>
				</port>
			</output>
		</layer>
		<layer id="560" name="slim_x4_predictor/unmirror_logits32/SelectV2" type="Const" version="opset1">
			<data element_type="i32" shape="19" offset="780452" size="76" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits32/SelectV2:0">
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="561" name="slim_x4_predictor/unmirror_logits32/GatherV2/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="2460" size="4" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits32/GatherV2/axis:0" />
			</output>
		</layer>
		<layer id="562" name="slim_x4_predictor/unmirror_logits32/GatherV2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>285</dim>
				</port>
				<port id="1" precision="I32">
					<dim>19</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="slim_x4_predictor/unmirror_logits32/GatherV2:0">
					<dim>1</dim>
					<dim>19</dim>
					<dim>285</dim>
				</port>
			</output>
		</layer>
		<layer id="563" name="slim_x4_predictor/unmirror_logits32/Reshape_3/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="780528" size="16" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_logits32/Reshape_3/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="564" name="slim_x4_predictor/unmirror_logits32/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>285</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits32/Reshape_3:0">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="565" name="Constant_2494" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="684064" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="566" name="slim_x4_predictor/unmirror_logits32/split.0" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>15</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits32/Reshape_1:0,slim_x4_predictor/unmirror_logits32/add:0,slim_x4_predictor/unmirror_logits32/split:0">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="slim_x4_predictor/unmirror_logits32/add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>15</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits32/add_2:0">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="slim_x4_predictor/unmirror_logits32/add_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>15</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits32/add_4:0">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="slim_x4_predictor/unmirror_logits32/add_7" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>15</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits32/add_7:0">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="Constant_8274" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="155928" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="571" name="slim_x4_predictor/unmirror_logits32/truediv" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_logits32/truediv:0">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>15</dim>
				</port>
			</output>
		</layer>
		<layer id="572" name="slim_x4_predictor/logits32_rows/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="780544" size="12" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/logits32_rows/Reshape/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="slim_x4_predictor/logits32_rows/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>15</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/logits32_rows/Reshape:0">
					<dim>1</dim>
					<dim>1083</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="slim_x4_predictor/logits/concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>17328</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4332</dim>
					<dim>5</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1083</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="logits">
					<dim>1</dim>
					<dim>22743</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="Constant_181300" type="Const" version="opset1">
			<data element_type="i8" shape="12, 48, 1, 1" offset="780556" size="576" />
			<output>
				<port id="0" precision="I8">
					<dim>12</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="Convert_181301" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>12</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="Constant_181302" type="Const" version="opset1">
			<data element_type="f32" shape="12, 1, 1, 1" offset="781132" size="48" />
			<output>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="Convolution_1106/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>12</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="579" name="Convolution_1106" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="valid" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>48</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>12</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
			</output>
		</layer>
		<layer id="580" name="Transpose_2505" type="Const" version="opset1">
			<data element_type="f32" shape="1, 12, 1, 1" offset="781180" size="48" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="581" name="Transpose_2507" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>12</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>12</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="Constant_2508" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="583" name="slim_x4_predictor/unmirror_offsets8/split" type="Split" version="opset1">
			<data num_splits="4" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>12</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="Constant_2515" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="684064" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="slim_x4_predictor/unmirror_offsets8/split.3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets8/split:3">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="slim_x4_predictor/unmirror_offsets8/Reshape_6/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="781228" size="12" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets8/Reshape_6/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="slim_x4_predictor/unmirror_offsets8/Reshape_6" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets8/Reshape_6:0">
					<dim>1</dim>
					<dim>76</dim>
					<dim>912</dim>
				</port>
			</output>
		</layer>
		<layer id="588" name="slim_x4_predictor/unmirror_offsets8/SelectV2_2" type="Const" version="opset1">
			<data element_type="i32" shape="912" offset="781240" size="3648" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets8/SelectV2_2:0">
					<dim>912</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="slim_x4_predictor/unmirror_offsets8/GatherV2_2/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="9760" size="4" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets8/GatherV2_2/axis:0" />
			</output>
		</layer>
		<layer id="590" name="slim_x4_predictor/unmirror_offsets8/GatherV2_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>912</dim>
				</port>
				<port id="1" precision="I32">
					<dim>912</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="slim_x4_predictor/unmirror_offsets8/GatherV2_2:0">
					<dim>1</dim>
					<dim>76</dim>
					<dim>912</dim>
				</port>
			</output>
		</layer>
		<layer id="591" name="slim_x4_predictor/unmirror_offsets8/SelectV2_3" type="Const" version="opset1">
			<data element_type="i32" shape="76" offset="773136" size="304" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets8/SelectV2_3:0">
					<dim>76</dim>
				</port>
			</output>
		</layer>
		<layer id="592" name="slim_x4_predictor/unmirror_offsets8/GatherV2_3/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="2460" size="4" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets8/GatherV2_3/axis:0" />
			</output>
		</layer>
		<layer id="593" name="slim_x4_predictor/unmirror_offsets8/GatherV2_3" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>912</dim>
				</port>
				<port id="1" precision="I32">
					<dim>76</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="slim_x4_predictor/unmirror_offsets8/GatherV2_3:0">
					<dim>1</dim>
					<dim>76</dim>
					<dim>912</dim>
				</port>
			</output>
		</layer>
		<layer id="594" name="slim_x4_predictor/unmirror_offsets8/Reshape_7/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="784888" size="16" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets8/Reshape_7/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="slim_x4_predictor/unmirror_offsets8/Reshape_7" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>912</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets8/Reshape_7:0">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="Constant_8275" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 12" offset="784904" size="48" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="slim_x4_predictor/unmirror_offsets8/mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets8/mul_2:0">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="Constant_2513" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="684064" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="slim_x4_predictor/unmirror_offsets8/split.2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets8/split:2">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="600" name="slim_x4_predictor/unmirror_offsets8/Reshape_4/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="781228" size="12" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets8/Reshape_4/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="601" name="slim_x4_predictor/unmirror_offsets8/Reshape_4" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets8/Reshape_4:0">
					<dim>1</dim>
					<dim>76</dim>
					<dim>912</dim>
				</port>
			</output>
		</layer>
		<layer id="602" name="slim_x4_predictor/unmirror_offsets8/SelectV2_1" type="Const" version="opset1">
			<data element_type="i32" shape="912" offset="781240" size="3648" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets8/SelectV2_1:0">
					<dim>912</dim>
				</port>
			</output>
		</layer>
		<layer id="603" name="slim_x4_predictor/unmirror_offsets8/GatherV2_1/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="9760" size="4" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets8/GatherV2_1/axis:0" />
			</output>
		</layer>
		<layer id="604" name="slim_x4_predictor/unmirror_offsets8/GatherV2_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>912</dim>
				</port>
				<port id="1" precision="I32">
					<dim>912</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="slim_x4_predictor/unmirror_offsets8/GatherV2_1:0">
					<dim>1</dim>
					<dim>76</dim>
					<dim>912</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="slim_x4_predictor/unmirror_offsets8/Reshape_5/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="784888" size="16" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets8/Reshape_5/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="slim_x4_predictor/unmirror_offsets8/Reshape_5" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>912</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets8/Reshape_5:0">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="Constant_8276" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 12" offset="784952" size="48" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="slim_x4_predictor/unmirror_offsets8/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets8/mul_1:0">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="Constant_2511" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="684064" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="slim_x4_predictor/unmirror_offsets8/split.1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets8/split:1">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="slim_x4_predictor/unmirror_offsets8/Reshape_2/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="781228" size="12" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets8/Reshape_2/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="slim_x4_predictor/unmirror_offsets8/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets8/Reshape_2:0">
					<dim>1</dim>
					<dim>76</dim>
					<dim>912</dim>
				</port>
			</output>
		</layer>
		<layer id="613" name="slim_x4_predictor/unmirror_offsets8/SelectV2" type="Const" version="opset1">
			<data element_type="i32" shape="76" offset="773136" size="304" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets8/SelectV2:0">
					<dim>76</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="slim_x4_predictor/unmirror_offsets8/GatherV2/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="2460" size="4" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets8/GatherV2/axis:0" />
			</output>
		</layer>
		<layer id="615" name="slim_x4_predictor/unmirror_offsets8/GatherV2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>912</dim>
				</port>
				<port id="1" precision="I32">
					<dim>76</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="slim_x4_predictor/unmirror_offsets8/GatherV2:0">
					<dim>1</dim>
					<dim>76</dim>
					<dim>912</dim>
				</port>
			</output>
		</layer>
		<layer id="616" name="slim_x4_predictor/unmirror_offsets8/Reshape_3/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="784888" size="16" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets8/Reshape_3/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="617" name="slim_x4_predictor/unmirror_offsets8/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>912</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets8/Reshape_3:0">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="618" name="Constant_8277" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 12" offset="785000" size="48" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="619" name="slim_x4_predictor/unmirror_offsets8/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets8/mul:0">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="620" name="Constant_2509" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="684064" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="621" name="slim_x4_predictor/unmirror_offsets8/split.0" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>76</dim>
					<dim>76</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets8/Reshape_1:0,slim_x4_predictor/unmirror_offsets8/add:0,slim_x4_predictor/unmirror_offsets8/split:0">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="622" name="slim_x4_predictor/unmirror_offsets8/add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets8/add_2:0">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="623" name="slim_x4_predictor/unmirror_offsets8/add_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets8/add_4:0">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="slim_x4_predictor/unmirror_offsets8/add_7" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets8/add_7:0">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="Constant_8278" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="155928" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="slim_x4_predictor/unmirror_offsets8/truediv" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets8/truediv:0">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="627" name="slim_x4_predictor/offsets8_rows/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="785048" size="12" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/offsets8_rows/Reshape/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="slim_x4_predictor/offsets8_rows/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>76</dim>
					<dim>76</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/offsets8_rows/Reshape:0">
					<dim>1</dim>
					<dim>17328</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="629" name="Constant_181304" type="Const" version="opset1">
			<data element_type="i8" shape="12, 80, 1, 1" offset="785060" size="960" />
			<output>
				<port id="0" precision="I8">
					<dim>12</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="630" name="Convert_181305" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>12</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="631" name="Constant_181306" type="Const" version="opset1">
			<data element_type="f32" shape="12, 1, 1, 1" offset="786020" size="48" />
			<output>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="632" name="Convolution_1011/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>12</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="633" name="Convolution_1011" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="valid" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>80</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>12</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="Transpose_2520" type="Const" version="opset1">
			<data element_type="f32" shape="1, 12, 1, 1" offset="786068" size="48" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="635" name="Transpose_2522" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>12</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>12</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="Constant_2523" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="637" name="slim_x4_predictor/unmirror_offsets16/split" type="Split" version="opset1">
			<data num_splits="4" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>12</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="638" name="Constant_2530" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="684064" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="639" name="slim_x4_predictor/unmirror_offsets16/split.3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets16/split:3">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="640" name="slim_x4_predictor/unmirror_offsets16/Reshape_6/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="786116" size="12" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets16/Reshape_6/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="slim_x4_predictor/unmirror_offsets16/Reshape_6" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets16/Reshape_6:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>456</dim>
				</port>
			</output>
		</layer>
		<layer id="642" name="slim_x4_predictor/unmirror_offsets16/SelectV2_2" type="Const" version="opset1">
			<data element_type="i32" shape="456" offset="786128" size="1824" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets16/SelectV2_2:0">
					<dim>456</dim>
				</port>
			</output>
		</layer>
		<layer id="643" name="slim_x4_predictor/unmirror_offsets16/GatherV2_2/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="9760" size="4" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets16/GatherV2_2/axis:0" />
			</output>
		</layer>
		<layer id="644" name="slim_x4_predictor/unmirror_offsets16/GatherV2_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>456</dim>
				</port>
				<port id="1" precision="I32">
					<dim>456</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="slim_x4_predictor/unmirror_offsets16/GatherV2_2:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>456</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="slim_x4_predictor/unmirror_offsets16/SelectV2_3" type="Const" version="opset1">
			<data element_type="i32" shape="38" offset="777080" size="152" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets16/SelectV2_3:0">
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="slim_x4_predictor/unmirror_offsets16/GatherV2_3/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="2460" size="4" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets16/GatherV2_3/axis:0" />
			</output>
		</layer>
		<layer id="647" name="slim_x4_predictor/unmirror_offsets16/GatherV2_3" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>456</dim>
				</port>
				<port id="1" precision="I32">
					<dim>38</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="slim_x4_predictor/unmirror_offsets16/GatherV2_3:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>456</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="slim_x4_predictor/unmirror_offsets16/Reshape_7/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="787952" size="16" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets16/Reshape_7/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="slim_x4_predictor/unmirror_offsets16/Reshape_7" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>456</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets16/Reshape_7:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="Constant_8279" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 12" offset="784904" size="48" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="651" name="slim_x4_predictor/unmirror_offsets16/mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets16/mul_2:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="652" name="Constant_2528" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="684064" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="slim_x4_predictor/unmirror_offsets16/split.2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets16/split:2">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="654" name="slim_x4_predictor/unmirror_offsets16/Reshape_4/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="786116" size="12" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets16/Reshape_4/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="655" name="slim_x4_predictor/unmirror_offsets16/Reshape_4" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets16/Reshape_4:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>456</dim>
				</port>
			</output>
		</layer>
		<layer id="656" name="slim_x4_predictor/unmirror_offsets16/SelectV2_1" type="Const" version="opset1">
			<data element_type="i32" shape="456" offset="786128" size="1824" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets16/SelectV2_1:0">
					<dim>456</dim>
				</port>
			</output>
		</layer>
		<layer id="657" name="slim_x4_predictor/unmirror_offsets16/GatherV2_1/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="9760" size="4" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets16/GatherV2_1/axis:0" />
			</output>
		</layer>
		<layer id="658" name="slim_x4_predictor/unmirror_offsets16/GatherV2_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>456</dim>
				</port>
				<port id="1" precision="I32">
					<dim>456</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="slim_x4_predictor/unmirror_offsets16/GatherV2_1:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>456</dim>
				</port>
			</output>
		</layer>
		<layer id="659" name="slim_x4_predictor/unmirror_offsets16/Reshape_5/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="787952" size="16" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets16/Reshape_5/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="660" name="slim_x4_predictor/unmirror_offsets16/Reshape_5" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>456</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets16/Reshape_5:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="661" name="Constant_8280" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 12" offset="784952" size="48" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="662" name="slim_x4_predictor/unmirror_offsets16/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets16/mul_1:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="663" name="Constant_2526" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="684064" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="slim_x4_predictor/unmirror_offsets16/split.1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets16/split:1">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="665" name="slim_x4_predictor/unmirror_offsets16/Reshape_2/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="786116" size="12" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets16/Reshape_2/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="666" name="slim_x4_predictor/unmirror_offsets16/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets16/Reshape_2:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>456</dim>
				</port>
			</output>
		</layer>
		<layer id="667" name="slim_x4_predictor/unmirror_offsets16/SelectV2" type="Const" version="opset1">
			<data element_type="i32" shape="38" offset="777080" size="152" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets16/SelectV2:0">
					<dim>38</dim>
				</port>
			</output>
		</layer>
		<layer id="668" name="slim_x4_predictor/unmirror_offsets16/GatherV2/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="2460" size="4" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets16/GatherV2/axis:0" />
			</output>
		</layer>
		<layer id="669" name="slim_x4_predictor/unmirror_offsets16/GatherV2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>456</dim>
				</port>
				<port id="1" precision="I32">
					<dim>38</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="slim_x4_predictor/unmirror_offsets16/GatherV2:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>456</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="slim_x4_predictor/unmirror_offsets16/Reshape_3/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="787952" size="16" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets16/Reshape_3/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="slim_x4_predictor/unmirror_offsets16/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>456</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets16/Reshape_3:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="672" name="Constant_8281" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 12" offset="785000" size="48" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="673" name="slim_x4_predictor/unmirror_offsets16/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets16/mul:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="674" name="Constant_2524" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="684064" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="675" name="slim_x4_predictor/unmirror_offsets16/split.0" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>38</dim>
					<dim>38</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets16/Reshape_1:0,slim_x4_predictor/unmirror_offsets16/add:0,slim_x4_predictor/unmirror_offsets16/split:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="676" name="slim_x4_predictor/unmirror_offsets16/add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets16/add_2:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="677" name="slim_x4_predictor/unmirror_offsets16/add_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets16/add_4:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="678" name="slim_x4_predictor/unmirror_offsets16/add_7" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets16/add_7:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="Constant_8282" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="155928" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="680" name="slim_x4_predictor/unmirror_offsets16/truediv" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets16/truediv:0">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="681" name="slim_x4_predictor/offsets16_rows/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="787968" size="12" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/offsets16_rows/Reshape/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="682" name="slim_x4_predictor/offsets16_rows/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>38</dim>
					<dim>38</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/offsets16_rows/Reshape:0">
					<dim>1</dim>
					<dim>4332</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="683" name="Constant_181308" type="Const" version="opset1">
			<data element_type="i8" shape="12, 128, 1, 1" offset="787980" size="1536" />
			<output>
				<port id="0" precision="I8">
					<dim>12</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="684" name="Convert_181309" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>12</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="Constant_181310" type="Const" version="opset1">
			<data element_type="f32" shape="12, 1, 1, 1" offset="789516" size="48" />
			<output>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="686" name="Convolution_916/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>12</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>12</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="687" name="Convolution_916" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="valid" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>128</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>12</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>12</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="688" name="Transpose_2535" type="Const" version="opset1">
			<data element_type="f32" shape="1, 12, 1, 1" offset="789564" size="48" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="689" name="Transpose_2537" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>12</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>12</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="690" name="Constant_2538" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="11616" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="691" name="slim_x4_predictor/unmirror_offsets32/split" type="Split" version="opset1">
			<data num_splits="4" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>12</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="Constant_2545" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="684064" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="693" name="slim_x4_predictor/unmirror_offsets32/split.3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets32/split:3">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="694" name="slim_x4_predictor/unmirror_offsets32/Reshape_6/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="789612" size="12" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets32/Reshape_6/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="695" name="slim_x4_predictor/unmirror_offsets32/Reshape_6" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets32/Reshape_6:0">
					<dim>1</dim>
					<dim>19</dim>
					<dim>228</dim>
				</port>
			</output>
		</layer>
		<layer id="696" name="slim_x4_predictor/unmirror_offsets32/SelectV2_2" type="Const" version="opset1">
			<data element_type="i32" shape="228" offset="789624" size="912" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets32/SelectV2_2:0">
					<dim>228</dim>
				</port>
			</output>
		</layer>
		<layer id="697" name="slim_x4_predictor/unmirror_offsets32/GatherV2_2/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="9760" size="4" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets32/GatherV2_2/axis:0" />
			</output>
		</layer>
		<layer id="698" name="slim_x4_predictor/unmirror_offsets32/GatherV2_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>228</dim>
				</port>
				<port id="1" precision="I32">
					<dim>228</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="slim_x4_predictor/unmirror_offsets32/GatherV2_2:0">
					<dim>1</dim>
					<dim>19</dim>
					<dim>228</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="slim_x4_predictor/unmirror_offsets32/SelectV2_3" type="Const" version="opset1">
			<data element_type="i32" shape="19" offset="780452" size="76" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets32/SelectV2_3:0">
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="700" name="slim_x4_predictor/unmirror_offsets32/GatherV2_3/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="2460" size="4" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets32/GatherV2_3/axis:0" />
			</output>
		</layer>
		<layer id="701" name="slim_x4_predictor/unmirror_offsets32/GatherV2_3" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>228</dim>
				</port>
				<port id="1" precision="I32">
					<dim>19</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="slim_x4_predictor/unmirror_offsets32/GatherV2_3:0">
					<dim>1</dim>
					<dim>19</dim>
					<dim>228</dim>
				</port>
			</output>
		</layer>
		<layer id="702" name="slim_x4_predictor/unmirror_offsets32/Reshape_7/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="790536" size="16" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets32/Reshape_7/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="703" name="slim_x4_predictor/unmirror_offsets32/Reshape_7" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>228</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets32/Reshape_7:0">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="704" name="Constant_8283" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 12" offset="784904" size="48" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="705" name="slim_x4_predictor/unmirror_offsets32/mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets32/mul_2:0">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="706" name="Constant_2543" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="684064" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="707" name="slim_x4_predictor/unmirror_offsets32/split.2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets32/split:2">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="708" name="slim_x4_predictor/unmirror_offsets32/Reshape_4/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="789612" size="12" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets32/Reshape_4/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="709" name="slim_x4_predictor/unmirror_offsets32/Reshape_4" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets32/Reshape_4:0">
					<dim>1</dim>
					<dim>19</dim>
					<dim>228</dim>
				</port>
			</output>
		</layer>
		<layer id="710" name="slim_x4_predictor/unmirror_offsets32/SelectV2_1" type="Const" version="opset1">
			<data element_type="i32" shape="228" offset="789624" size="912" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets32/SelectV2_1:0">
					<dim>228</dim>
				</port>
			</output>
		</layer>
		<layer id="711" name="slim_x4_predictor/unmirror_offsets32/GatherV2_1/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="9760" size="4" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets32/GatherV2_1/axis:0" />
			</output>
		</layer>
		<layer id="712" name="slim_x4_predictor/unmirror_offsets32/GatherV2_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>228</dim>
				</port>
				<port id="1" precision="I32">
					<dim>228</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="slim_x4_predictor/unmirror_offsets32/GatherV2_1:0">
					<dim>1</dim>
					<dim>19</dim>
					<dim>228</dim>
				</port>
			</output>
		</layer>
		<layer id="713" name="slim_x4_predictor/unmirror_offsets32/Reshape_5/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="790536" size="16" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets32/Reshape_5/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="714" name="slim_x4_predictor/unmirror_offsets32/Reshape_5" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>228</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets32/Reshape_5:0">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="715" name="Constant_8284" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 12" offset="784952" size="48" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="716" name="slim_x4_predictor/unmirror_offsets32/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets32/mul_1:0">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="717" name="Constant_2541" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="684064" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="718" name="slim_x4_predictor/unmirror_offsets32/split.1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets32/split:1">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="719" name="slim_x4_predictor/unmirror_offsets32/Reshape_2/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="789612" size="12" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets32/Reshape_2/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="720" name="slim_x4_predictor/unmirror_offsets32/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets32/Reshape_2:0">
					<dim>1</dim>
					<dim>19</dim>
					<dim>228</dim>
				</port>
			</output>
		</layer>
		<layer id="721" name="slim_x4_predictor/unmirror_offsets32/SelectV2" type="Const" version="opset1">
			<data element_type="i32" shape="19" offset="780452" size="76" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets32/SelectV2:0">
					<dim>19</dim>
				</port>
			</output>
		</layer>
		<layer id="722" name="slim_x4_predictor/unmirror_offsets32/GatherV2/axis" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="2460" size="4" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets32/GatherV2/axis:0" />
			</output>
		</layer>
		<layer id="723" name="slim_x4_predictor/unmirror_offsets32/GatherV2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>228</dim>
				</port>
				<port id="1" precision="I32">
					<dim>19</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="FP32" names="slim_x4_predictor/unmirror_offsets32/GatherV2:0">
					<dim>1</dim>
					<dim>19</dim>
					<dim>228</dim>
				</port>
			</output>
		</layer>
		<layer id="724" name="slim_x4_predictor/unmirror_offsets32/Reshape_3/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="790536" size="16" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/unmirror_offsets32/Reshape_3/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="725" name="slim_x4_predictor/unmirror_offsets32/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>228</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets32/Reshape_3:0">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="726" name="Constant_8285" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 12" offset="785000" size="48" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="727" name="slim_x4_predictor/unmirror_offsets32/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets32/mul:0">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="728" name="Constant_2539" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="684064" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="729" name="slim_x4_predictor/unmirror_offsets32/split.0" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>19</dim>
					<dim>19</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets32/Reshape_1:0,slim_x4_predictor/unmirror_offsets32/add:0,slim_x4_predictor/unmirror_offsets32/split:0">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="730" name="slim_x4_predictor/unmirror_offsets32/add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets32/add_2:0">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="731" name="slim_x4_predictor/unmirror_offsets32/add_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets32/add_4:0">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="732" name="slim_x4_predictor/unmirror_offsets32/add_7" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>12</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets32/add_7:0">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="733" name="Constant_8286" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="155928" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="734" name="slim_x4_predictor/unmirror_offsets32/truediv" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/unmirror_offsets32/truediv:0">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>12</dim>
				</port>
			</output>
		</layer>
		<layer id="735" name="slim_x4_predictor/offsets32_rows/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="790552" size="12" />
			<output>
				<port id="0" precision="I32" names="slim_x4_predictor/offsets32_rows/Reshape/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="736" name="slim_x4_predictor/offsets32_rows/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>19</dim>
					<dim>19</dim>
					<dim>12</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/offsets32_rows/Reshape:0">
					<dim>1</dim>
					<dim>1083</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="737" name="slim_x4_predictor/offsets/concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>17328</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4332</dim>
					<dim>4</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1083</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="slim_x4_predictor/offsets/concat:0">
					<dim>1</dim>
					<dim>22743</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="738" name="Constant_8287" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 4" offset="790564" size="16" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="739" name="slim_x4_predictor/decoder/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>22743</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/decoder/mul:0">
					<dim>1</dim>
					<dim>22743</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="740" name="Constant_8288" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="790580" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="741" name="slim_x4_predictor/decoder/Minimum" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>22743</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/decoder/Minimum:0">
					<dim>1</dim>
					<dim>22743</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="742" name="slim_x4_predictor/decoder/Exp" type="Exp" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>22743</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="slim_x4_predictor/decoder/Exp:0">
					<dim>1</dim>
					<dim>22743</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="743" name="Constant_8289" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 4" offset="790584" size="16" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="744" name="slim_x4_predictor/decoder/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>22743</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/decoder/mul_1:0">
					<dim>1</dim>
					<dim>22743</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="745" name="slim_x4_predictor/decoder/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>22743</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>22743</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/decoder/add:0">
					<dim>1</dim>
					<dim>22743</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="746" name="Constant_8290" type="Const" version="opset1">
			<data element_type="f32" shape="1, 22743, 4" offset="790600" size="363888" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>22743</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="747" name="slim_x4_predictor/decoder/mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>22743</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>22743</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="slim_x4_predictor/decoder/mul_2:0">
					<dim>1</dim>
					<dim>22743</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="748" name="Constant_8291" type="Const" version="opset1">
			<data element_type="f32" shape="1, 22743, 4" offset="1154488" size="363888" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>22743</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="749" name="slim_x4_predictor/decoder/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>22743</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>22743</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="boxes">
					<dim>1</dim>
					<dim>22743</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="750" name="Identity:0" type="Result" version="opset1" output_names="boxes">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>22743</dim>
					<dim>4</dim>
				</port>
			</input>
		</layer>
		<layer id="751" name="Identity_1:0" type="Result" version="opset1" output_names="logits">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>22743</dim>
					<dim>5</dim>
				</port>
			</input>
		</layer>
		<layer id="752" name="Identity_2:0" type="Result" version="opset1" output_names="novelty">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="2" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="190" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="2" to-port="1" />
		<edge from-layer="2" from-port="2" to-layer="7" to-port="0" />
		<edge from-layer="2" from-port="2" to-layer="4" to-port="0" />
		<edge from-layer="2" from-port="2" to-layer="12" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="4" to-port="1" />
		<edge from-layer="4" from-port="2" to-layer="20" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="7" to-port="1" />
		<edge from-layer="6" from-port="0" to-layer="7" to-port="2" />
		<edge from-layer="7" from-port="3" to-layer="9" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="9" to-port="1" />
		<edge from-layer="9" from-port="2" to-layer="20" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="12" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="12" to-port="2" />
		<edge from-layer="12" from-port="3" to-layer="17" to-port="0" />
		<edge from-layer="12" from-port="3" to-layer="14" to-port="0" />
		<edge from-layer="13" from-port="0" to-layer="14" to-port="1" />
		<edge from-layer="14" from-port="2" to-layer="20" to-port="2" />
		<edge from-layer="15" from-port="0" to-layer="17" to-port="1" />
		<edge from-layer="16" from-port="0" to-layer="17" to-port="2" />
		<edge from-layer="17" from-port="3" to-layer="19" to-port="0" />
		<edge from-layer="18" from-port="0" to-layer="19" to-port="1" />
		<edge from-layer="19" from-port="2" to-layer="20" to-port="3" />
		<edge from-layer="20" from-port="4" to-layer="21" to-port="0" />
		<edge from-layer="21" from-port="1" to-layer="23" to-port="0" />
		<edge from-layer="22" from-port="0" to-layer="23" to-port="1" />
		<edge from-layer="23" from-port="2" to-layer="25" to-port="0" />
		<edge from-layer="24" from-port="0" to-layer="25" to-port="1" />
		<edge from-layer="25" from-port="2" to-layer="30" to-port="0" />
		<edge from-layer="26" from-port="0" to-layer="30" to-port="1" />
		<edge from-layer="27" from-port="0" to-layer="30" to-port="2" />
		<edge from-layer="28" from-port="0" to-layer="30" to-port="3" />
		<edge from-layer="29" from-port="0" to-layer="30" to-port="4" />
		<edge from-layer="30" from-port="5" to-layer="32" to-port="0" />
		<edge from-layer="31" from-port="0" to-layer="32" to-port="1" />
		<edge from-layer="32" from-port="2" to-layer="34" to-port="0" />
		<edge from-layer="33" from-port="0" to-layer="34" to-port="1" />
		<edge from-layer="34" from-port="2" to-layer="39" to-port="0" />
		<edge from-layer="35" from-port="0" to-layer="36" to-port="0" />
		<edge from-layer="36" from-port="1" to-layer="38" to-port="0" />
		<edge from-layer="37" from-port="0" to-layer="38" to-port="1" />
		<edge from-layer="38" from-port="2" to-layer="39" to-port="1" />
		<edge from-layer="39" from-port="2" to-layer="41" to-port="0" />
		<edge from-layer="40" from-port="0" to-layer="41" to-port="1" />
		<edge from-layer="41" from-port="2" to-layer="42" to-port="0" />
		<edge from-layer="42" from-port="1" to-layer="47" to-port="0" />
		<edge from-layer="43" from-port="0" to-layer="47" to-port="1" />
		<edge from-layer="44" from-port="0" to-layer="47" to-port="2" />
		<edge from-layer="45" from-port="0" to-layer="47" to-port="3" />
		<edge from-layer="46" from-port="0" to-layer="47" to-port="4" />
		<edge from-layer="47" from-port="5" to-layer="52" to-port="0" />
		<edge from-layer="48" from-port="0" to-layer="49" to-port="0" />
		<edge from-layer="49" from-port="1" to-layer="51" to-port="0" />
		<edge from-layer="50" from-port="0" to-layer="51" to-port="1" />
		<edge from-layer="51" from-port="2" to-layer="52" to-port="1" />
		<edge from-layer="52" from-port="2" to-layer="54" to-port="0" />
		<edge from-layer="53" from-port="0" to-layer="54" to-port="1" />
		<edge from-layer="54" from-port="2" to-layer="55" to-port="0" />
		<edge from-layer="55" from-port="1" to-layer="60" to-port="0" />
		<edge from-layer="56" from-port="0" to-layer="60" to-port="1" />
		<edge from-layer="57" from-port="0" to-layer="60" to-port="2" />
		<edge from-layer="58" from-port="0" to-layer="60" to-port="3" />
		<edge from-layer="59" from-port="0" to-layer="60" to-port="4" />
		<edge from-layer="60" from-port="5" to-layer="87" to-port="0" />
		<edge from-layer="60" from-port="5" to-layer="65" to-port="0" />
		<edge from-layer="61" from-port="0" to-layer="62" to-port="0" />
		<edge from-layer="62" from-port="1" to-layer="64" to-port="0" />
		<edge from-layer="63" from-port="0" to-layer="64" to-port="1" />
		<edge from-layer="64" from-port="2" to-layer="65" to-port="1" />
		<edge from-layer="65" from-port="2" to-layer="67" to-port="0" />
		<edge from-layer="66" from-port="0" to-layer="67" to-port="1" />
		<edge from-layer="67" from-port="2" to-layer="68" to-port="0" />
		<edge from-layer="68" from-port="1" to-layer="73" to-port="0" />
		<edge from-layer="69" from-port="0" to-layer="73" to-port="1" />
		<edge from-layer="70" from-port="0" to-layer="73" to-port="2" />
		<edge from-layer="71" from-port="0" to-layer="73" to-port="3" />
		<edge from-layer="72" from-port="0" to-layer="73" to-port="4" />
		<edge from-layer="73" from-port="5" to-layer="78" to-port="0" />
		<edge from-layer="74" from-port="0" to-layer="75" to-port="0" />
		<edge from-layer="75" from-port="1" to-layer="77" to-port="0" />
		<edge from-layer="76" from-port="0" to-layer="77" to-port="1" />
		<edge from-layer="77" from-port="2" to-layer="78" to-port="1" />
		<edge from-layer="78" from-port="2" to-layer="80" to-port="0" />
		<edge from-layer="79" from-port="0" to-layer="80" to-port="1" />
		<edge from-layer="80" from-port="2" to-layer="81" to-port="0" />
		<edge from-layer="81" from-port="1" to-layer="86" to-port="0" />
		<edge from-layer="82" from-port="0" to-layer="86" to-port="1" />
		<edge from-layer="83" from-port="0" to-layer="86" to-port="2" />
		<edge from-layer="84" from-port="0" to-layer="86" to-port="3" />
		<edge from-layer="85" from-port="0" to-layer="86" to-port="4" />
		<edge from-layer="86" from-port="5" to-layer="87" to-port="1" />
		<edge from-layer="87" from-port="2" to-layer="89" to-port="0" />
		<edge from-layer="87" from-port="2" to-layer="94" to-port="0" />
		<edge from-layer="87" from-port="2" to-layer="410" to-port="0" />
		<edge from-layer="88" from-port="0" to-layer="89" to-port="1" />
		<edge from-layer="89" from-port="2" to-layer="169" to-port="0" />
		<edge from-layer="90" from-port="0" to-layer="94" to-port="1" />
		<edge from-layer="91" from-port="0" to-layer="94" to-port="2" />
		<edge from-layer="92" from-port="0" to-layer="94" to-port="3" />
		<edge from-layer="93" from-port="0" to-layer="94" to-port="4" />
		<edge from-layer="94" from-port="5" to-layer="99" to-port="0" />
		<edge from-layer="95" from-port="0" to-layer="96" to-port="0" />
		<edge from-layer="96" from-port="1" to-layer="98" to-port="0" />
		<edge from-layer="97" from-port="0" to-layer="98" to-port="1" />
		<edge from-layer="98" from-port="2" to-layer="99" to-port="1" />
		<edge from-layer="99" from-port="2" to-layer="101" to-port="0" />
		<edge from-layer="100" from-port="0" to-layer="101" to-port="1" />
		<edge from-layer="101" from-port="2" to-layer="102" to-port="0" />
		<edge from-layer="102" from-port="1" to-layer="107" to-port="0" />
		<edge from-layer="103" from-port="0" to-layer="107" to-port="1" />
		<edge from-layer="104" from-port="0" to-layer="107" to-port="2" />
		<edge from-layer="105" from-port="0" to-layer="107" to-port="3" />
		<edge from-layer="106" from-port="0" to-layer="107" to-port="4" />
		<edge from-layer="107" from-port="5" to-layer="112" to-port="0" />
		<edge from-layer="107" from-port="5" to-layer="134" to-port="0" />
		<edge from-layer="108" from-port="0" to-layer="109" to-port="0" />
		<edge from-layer="109" from-port="1" to-layer="111" to-port="0" />
		<edge from-layer="110" from-port="0" to-layer="111" to-port="1" />
		<edge from-layer="111" from-port="2" to-layer="112" to-port="1" />
		<edge from-layer="112" from-port="2" to-layer="114" to-port="0" />
		<edge from-layer="113" from-port="0" to-layer="114" to-port="1" />
		<edge from-layer="114" from-port="2" to-layer="115" to-port="0" />
		<edge from-layer="115" from-port="1" to-layer="120" to-port="0" />
		<edge from-layer="116" from-port="0" to-layer="120" to-port="1" />
		<edge from-layer="117" from-port="0" to-layer="120" to-port="2" />
		<edge from-layer="118" from-port="0" to-layer="120" to-port="3" />
		<edge from-layer="119" from-port="0" to-layer="120" to-port="4" />
		<edge from-layer="120" from-port="5" to-layer="125" to-port="0" />
		<edge from-layer="121" from-port="0" to-layer="122" to-port="0" />
		<edge from-layer="122" from-port="1" to-layer="124" to-port="0" />
		<edge from-layer="123" from-port="0" to-layer="124" to-port="1" />
		<edge from-layer="124" from-port="2" to-layer="125" to-port="1" />
		<edge from-layer="125" from-port="2" to-layer="127" to-port="0" />
		<edge from-layer="126" from-port="0" to-layer="127" to-port="1" />
		<edge from-layer="127" from-port="2" to-layer="128" to-port="0" />
		<edge from-layer="128" from-port="1" to-layer="133" to-port="0" />
		<edge from-layer="129" from-port="0" to-layer="133" to-port="1" />
		<edge from-layer="130" from-port="0" to-layer="133" to-port="2" />
		<edge from-layer="131" from-port="0" to-layer="133" to-port="3" />
		<edge from-layer="132" from-port="0" to-layer="133" to-port="4" />
		<edge from-layer="133" from-port="5" to-layer="134" to-port="1" />
		<edge from-layer="134" from-port="2" to-layer="139" to-port="0" />
		<edge from-layer="135" from-port="0" to-layer="139" to-port="1" />
		<edge from-layer="136" from-port="0" to-layer="139" to-port="2" />
		<edge from-layer="137" from-port="0" to-layer="139" to-port="3" />
		<edge from-layer="138" from-port="0" to-layer="139" to-port="4" />
		<edge from-layer="139" from-port="5" to-layer="144" to-port="0" />
		<edge from-layer="139" from-port="5" to-layer="166" to-port="0" />
		<edge from-layer="140" from-port="0" to-layer="141" to-port="0" />
		<edge from-layer="141" from-port="1" to-layer="143" to-port="0" />
		<edge from-layer="142" from-port="0" to-layer="143" to-port="1" />
		<edge from-layer="143" from-port="2" to-layer="144" to-port="1" />
		<edge from-layer="144" from-port="2" to-layer="146" to-port="0" />
		<edge from-layer="145" from-port="0" to-layer="146" to-port="1" />
		<edge from-layer="146" from-port="2" to-layer="147" to-port="0" />
		<edge from-layer="147" from-port="1" to-layer="152" to-port="0" />
		<edge from-layer="148" from-port="0" to-layer="152" to-port="1" />
		<edge from-layer="149" from-port="0" to-layer="152" to-port="2" />
		<edge from-layer="150" from-port="0" to-layer="152" to-port="3" />
		<edge from-layer="151" from-port="0" to-layer="152" to-port="4" />
		<edge from-layer="152" from-port="5" to-layer="157" to-port="0" />
		<edge from-layer="153" from-port="0" to-layer="154" to-port="0" />
		<edge from-layer="154" from-port="1" to-layer="156" to-port="0" />
		<edge from-layer="155" from-port="0" to-layer="156" to-port="1" />
		<edge from-layer="156" from-port="2" to-layer="157" to-port="1" />
		<edge from-layer="157" from-port="2" to-layer="159" to-port="0" />
		<edge from-layer="158" from-port="0" to-layer="159" to-port="1" />
		<edge from-layer="159" from-port="2" to-layer="160" to-port="0" />
		<edge from-layer="160" from-port="1" to-layer="165" to-port="0" />
		<edge from-layer="161" from-port="0" to-layer="165" to-port="1" />
		<edge from-layer="162" from-port="0" to-layer="165" to-port="2" />
		<edge from-layer="163" from-port="0" to-layer="165" to-port="3" />
		<edge from-layer="164" from-port="0" to-layer="165" to-port="4" />
		<edge from-layer="165" from-port="5" to-layer="166" to-port="1" />
		<edge from-layer="166" from-port="2" to-layer="361" to-port="0" />
		<edge from-layer="166" from-port="2" to-layer="168" to-port="0" />
		<edge from-layer="166" from-port="2" to-layer="211" to-port="0" />
		<edge from-layer="167" from-port="0" to-layer="168" to-port="1" />
		<edge from-layer="168" from-port="2" to-layer="169" to-port="1" />
		<edge from-layer="169" from-port="2" to-layer="171" to-port="0" />
		<edge from-layer="170" from-port="0" to-layer="171" to-port="1" />
		<edge from-layer="171" from-port="5" to-layer="174" to-port="0" />
		<edge from-layer="171" from-port="3" to-layer="172" to-port="0" />
		<edge from-layer="171" from-port="2" to-layer="172" to-port="1" />
		<edge from-layer="171" from-port="4" to-layer="173" to-port="0" />
		<edge from-layer="172" from-port="2" to-layer="173" to-port="1" />
		<edge from-layer="173" from-port="2" to-layer="174" to-port="1" />
		<edge from-layer="174" from-port="2" to-layer="176" to-port="0" />
		<edge from-layer="175" from-port="0" to-layer="176" to-port="1" />
		<edge from-layer="176" from-port="2" to-layer="178" to-port="0" />
		<edge from-layer="177" from-port="0" to-layer="178" to-port="1" />
		<edge from-layer="178" from-port="2" to-layer="180" to-port="0" />
		<edge from-layer="179" from-port="0" to-layer="180" to-port="1" />
		<edge from-layer="180" from-port="2" to-layer="181" to-port="1" />
		<edge from-layer="180" from-port="2" to-layer="181" to-port="0" />
		<edge from-layer="181" from-port="2" to-layer="183" to-port="0" />
		<edge from-layer="182" from-port="0" to-layer="183" to-port="1" />
		<edge from-layer="183" from-port="2" to-layer="185" to-port="0" />
		<edge from-layer="184" from-port="0" to-layer="185" to-port="1" />
		<edge from-layer="185" from-port="2" to-layer="206" to-port="0" />
		<edge from-layer="186" from-port="0" to-layer="202" to-port="0" />
		<edge from-layer="187" from-port="0" to-layer="190" to-port="1" />
		<edge from-layer="188" from-port="0" to-layer="190" to-port="2" />
		<edge from-layer="189" from-port="0" to-layer="190" to-port="3" />
		<edge from-layer="190" from-port="4" to-layer="191" to-port="0" />
		<edge from-layer="191" from-port="1" to-layer="196" to-port="0" />
		<edge from-layer="191" from-port="1" to-layer="195" to-port="0" />
		<edge from-layer="192" from-port="0" to-layer="195" to-port="1" />
		<edge from-layer="193" from-port="0" to-layer="195" to-port="2" />
		<edge from-layer="194" from-port="0" to-layer="195" to-port="3" />
		<edge from-layer="195" from-port="4" to-layer="196" to-port="1" />
		<edge from-layer="196" from-port="2" to-layer="197" to-port="0" />
		<edge from-layer="197" from-port="1" to-layer="199" to-port="0" />
		<edge from-layer="198" from-port="0" to-layer="199" to-port="1" />
		<edge from-layer="199" from-port="2" to-layer="201" to-port="0" />
		<edge from-layer="200" from-port="0" to-layer="201" to-port="1" />
		<edge from-layer="201" from-port="2" to-layer="202" to-port="1" />
		<edge from-layer="201" from-port="2" to-layer="204" to-port="0" />
		<edge from-layer="202" from-port="2" to-layer="205" to-port="0" />
		<edge from-layer="203" from-port="0" to-layer="204" to-port="1" />
		<edge from-layer="204" from-port="2" to-layer="205" to-port="1" />
		<edge from-layer="205" from-port="2" to-layer="206" to-port="1" />
		<edge from-layer="206" from-port="2" to-layer="752" to-port="0" />
		<edge from-layer="207" from-port="0" to-layer="211" to-port="1" />
		<edge from-layer="208" from-port="0" to-layer="211" to-port="2" />
		<edge from-layer="209" from-port="0" to-layer="211" to-port="3" />
		<edge from-layer="210" from-port="0" to-layer="211" to-port="4" />
		<edge from-layer="211" from-port="5" to-layer="216" to-port="0" />
		<edge from-layer="212" from-port="0" to-layer="213" to-port="0" />
		<edge from-layer="213" from-port="1" to-layer="215" to-port="0" />
		<edge from-layer="214" from-port="0" to-layer="215" to-port="1" />
		<edge from-layer="215" from-port="2" to-layer="216" to-port="1" />
		<edge from-layer="216" from-port="2" to-layer="218" to-port="0" />
		<edge from-layer="217" from-port="0" to-layer="218" to-port="1" />
		<edge from-layer="218" from-port="2" to-layer="219" to-port="0" />
		<edge from-layer="219" from-port="1" to-layer="224" to-port="0" />
		<edge from-layer="220" from-port="0" to-layer="224" to-port="1" />
		<edge from-layer="221" from-port="0" to-layer="224" to-port="2" />
		<edge from-layer="222" from-port="0" to-layer="224" to-port="3" />
		<edge from-layer="223" from-port="0" to-layer="224" to-port="4" />
		<edge from-layer="224" from-port="5" to-layer="229" to-port="0" />
		<edge from-layer="224" from-port="5" to-layer="251" to-port="0" />
		<edge from-layer="225" from-port="0" to-layer="226" to-port="0" />
		<edge from-layer="226" from-port="1" to-layer="228" to-port="0" />
		<edge from-layer="227" from-port="0" to-layer="228" to-port="1" />
		<edge from-layer="228" from-port="2" to-layer="229" to-port="1" />
		<edge from-layer="229" from-port="2" to-layer="231" to-port="0" />
		<edge from-layer="230" from-port="0" to-layer="231" to-port="1" />
		<edge from-layer="231" from-port="2" to-layer="232" to-port="0" />
		<edge from-layer="232" from-port="1" to-layer="237" to-port="0" />
		<edge from-layer="233" from-port="0" to-layer="237" to-port="1" />
		<edge from-layer="234" from-port="0" to-layer="237" to-port="2" />
		<edge from-layer="235" from-port="0" to-layer="237" to-port="3" />
		<edge from-layer="236" from-port="0" to-layer="237" to-port="4" />
		<edge from-layer="237" from-port="5" to-layer="242" to-port="0" />
		<edge from-layer="238" from-port="0" to-layer="239" to-port="0" />
		<edge from-layer="239" from-port="1" to-layer="241" to-port="0" />
		<edge from-layer="240" from-port="0" to-layer="241" to-port="1" />
		<edge from-layer="241" from-port="2" to-layer="242" to-port="1" />
		<edge from-layer="242" from-port="2" to-layer="244" to-port="0" />
		<edge from-layer="243" from-port="0" to-layer="244" to-port="1" />
		<edge from-layer="244" from-port="2" to-layer="245" to-port="0" />
		<edge from-layer="245" from-port="1" to-layer="250" to-port="0" />
		<edge from-layer="246" from-port="0" to-layer="250" to-port="1" />
		<edge from-layer="247" from-port="0" to-layer="250" to-port="2" />
		<edge from-layer="248" from-port="0" to-layer="250" to-port="3" />
		<edge from-layer="249" from-port="0" to-layer="250" to-port="4" />
		<edge from-layer="250" from-port="5" to-layer="251" to-port="1" />
		<edge from-layer="251" from-port="2" to-layer="256" to-port="0" />
		<edge from-layer="252" from-port="0" to-layer="256" to-port="1" />
		<edge from-layer="253" from-port="0" to-layer="256" to-port="2" />
		<edge from-layer="254" from-port="0" to-layer="256" to-port="3" />
		<edge from-layer="255" from-port="0" to-layer="256" to-port="4" />
		<edge from-layer="256" from-port="5" to-layer="261" to-port="0" />
		<edge from-layer="256" from-port="5" to-layer="283" to-port="0" />
		<edge from-layer="257" from-port="0" to-layer="258" to-port="0" />
		<edge from-layer="258" from-port="1" to-layer="260" to-port="0" />
		<edge from-layer="259" from-port="0" to-layer="260" to-port="1" />
		<edge from-layer="260" from-port="2" to-layer="261" to-port="1" />
		<edge from-layer="261" from-port="2" to-layer="263" to-port="0" />
		<edge from-layer="262" from-port="0" to-layer="263" to-port="1" />
		<edge from-layer="263" from-port="2" to-layer="264" to-port="0" />
		<edge from-layer="264" from-port="1" to-layer="269" to-port="0" />
		<edge from-layer="265" from-port="0" to-layer="269" to-port="1" />
		<edge from-layer="266" from-port="0" to-layer="269" to-port="2" />
		<edge from-layer="267" from-port="0" to-layer="269" to-port="3" />
		<edge from-layer="268" from-port="0" to-layer="269" to-port="4" />
		<edge from-layer="269" from-port="5" to-layer="274" to-port="0" />
		<edge from-layer="270" from-port="0" to-layer="271" to-port="0" />
		<edge from-layer="271" from-port="1" to-layer="273" to-port="0" />
		<edge from-layer="272" from-port="0" to-layer="273" to-port="1" />
		<edge from-layer="273" from-port="2" to-layer="274" to-port="1" />
		<edge from-layer="274" from-port="2" to-layer="276" to-port="0" />
		<edge from-layer="275" from-port="0" to-layer="276" to-port="1" />
		<edge from-layer="276" from-port="2" to-layer="277" to-port="0" />
		<edge from-layer="277" from-port="1" to-layer="282" to-port="0" />
		<edge from-layer="278" from-port="0" to-layer="282" to-port="1" />
		<edge from-layer="279" from-port="0" to-layer="282" to-port="2" />
		<edge from-layer="280" from-port="0" to-layer="282" to-port="3" />
		<edge from-layer="281" from-port="0" to-layer="282" to-port="4" />
		<edge from-layer="282" from-port="5" to-layer="283" to-port="1" />
		<edge from-layer="283" from-port="2" to-layer="288" to-port="0" />
		<edge from-layer="284" from-port="0" to-layer="288" to-port="1" />
		<edge from-layer="285" from-port="0" to-layer="288" to-port="2" />
		<edge from-layer="286" from-port="0" to-layer="288" to-port="3" />
		<edge from-layer="287" from-port="0" to-layer="288" to-port="4" />
		<edge from-layer="288" from-port="5" to-layer="293" to-port="0" />
		<edge from-layer="289" from-port="0" to-layer="290" to-port="0" />
		<edge from-layer="290" from-port="1" to-layer="292" to-port="0" />
		<edge from-layer="291" from-port="0" to-layer="292" to-port="1" />
		<edge from-layer="292" from-port="2" to-layer="293" to-port="1" />
		<edge from-layer="293" from-port="2" to-layer="295" to-port="0" />
		<edge from-layer="294" from-port="0" to-layer="295" to-port="1" />
		<edge from-layer="295" from-port="2" to-layer="296" to-port="0" />
		<edge from-layer="296" from-port="1" to-layer="301" to-port="0" />
		<edge from-layer="297" from-port="0" to-layer="301" to-port="1" />
		<edge from-layer="298" from-port="0" to-layer="301" to-port="2" />
		<edge from-layer="299" from-port="0" to-layer="301" to-port="3" />
		<edge from-layer="300" from-port="0" to-layer="301" to-port="4" />
		<edge from-layer="301" from-port="5" to-layer="305" to-port="0" />
		<edge from-layer="301" from-port="5" to-layer="302" to-port="0" />
		<edge from-layer="302" from-port="1" to-layer="303" to-port="0" />
		<edge from-layer="302" from-port="1" to-layer="305" to-port="1" />
		<edge from-layer="303" from-port="1" to-layer="305" to-port="2" />
		<edge from-layer="303" from-port="1" to-layer="304" to-port="0" />
		<edge from-layer="304" from-port="1" to-layer="305" to-port="3" />
		<edge from-layer="305" from-port="4" to-layer="310" to-port="0" />
		<edge from-layer="306" from-port="0" to-layer="307" to-port="0" />
		<edge from-layer="307" from-port="1" to-layer="309" to-port="0" />
		<edge from-layer="308" from-port="0" to-layer="309" to-port="1" />
		<edge from-layer="309" from-port="2" to-layer="310" to-port="1" />
		<edge from-layer="310" from-port="2" to-layer="312" to-port="0" />
		<edge from-layer="311" from-port="0" to-layer="312" to-port="1" />
		<edge from-layer="312" from-port="2" to-layer="313" to-port="0" />
		<edge from-layer="313" from-port="1" to-layer="318" to-port="0" />
		<edge from-layer="314" from-port="0" to-layer="318" to-port="1" />
		<edge from-layer="315" from-port="0" to-layer="318" to-port="2" />
		<edge from-layer="316" from-port="0" to-layer="318" to-port="3" />
		<edge from-layer="317" from-port="0" to-layer="318" to-port="4" />
		<edge from-layer="318" from-port="5" to-layer="323" to-port="0" />
		<edge from-layer="319" from-port="0" to-layer="320" to-port="0" />
		<edge from-layer="320" from-port="1" to-layer="322" to-port="0" />
		<edge from-layer="321" from-port="0" to-layer="322" to-port="1" />
		<edge from-layer="322" from-port="2" to-layer="323" to-port="1" />
		<edge from-layer="323" from-port="2" to-layer="325" to-port="0" />
		<edge from-layer="324" from-port="0" to-layer="325" to-port="1" />
		<edge from-layer="325" from-port="2" to-layer="326" to-port="0" />
		<edge from-layer="326" from-port="1" to-layer="331" to-port="0" />
		<edge from-layer="327" from-port="0" to-layer="331" to-port="1" />
		<edge from-layer="328" from-port="0" to-layer="331" to-port="2" />
		<edge from-layer="329" from-port="0" to-layer="331" to-port="3" />
		<edge from-layer="330" from-port="0" to-layer="331" to-port="4" />
		<edge from-layer="331" from-port="5" to-layer="687" to-port="0" />
		<edge from-layer="331" from-port="5" to-layer="336" to-port="0" />
		<edge from-layer="331" from-port="5" to-layer="530" to-port="0" />
		<edge from-layer="332" from-port="0" to-layer="333" to-port="0" />
		<edge from-layer="333" from-port="1" to-layer="335" to-port="0" />
		<edge from-layer="334" from-port="0" to-layer="335" to-port="1" />
		<edge from-layer="335" from-port="2" to-layer="336" to-port="1" />
		<edge from-layer="336" from-port="2" to-layer="338" to-port="0" />
		<edge from-layer="337" from-port="0" to-layer="338" to-port="1" />
		<edge from-layer="338" from-port="2" to-layer="339" to-port="0" />
		<edge from-layer="339" from-port="1" to-layer="344" to-port="0" />
		<edge from-layer="340" from-port="0" to-layer="344" to-port="1" />
		<edge from-layer="341" from-port="0" to-layer="344" to-port="2" />
		<edge from-layer="342" from-port="0" to-layer="344" to-port="3" />
		<edge from-layer="343" from-port="0" to-layer="344" to-port="4" />
		<edge from-layer="344" from-port="5" to-layer="346" to-port="0" />
		<edge from-layer="345" from-port="0" to-layer="346" to-port="1" />
		<edge from-layer="346" from-port="2" to-layer="349" to-port="0" />
		<edge from-layer="347" from-port="0" to-layer="349" to-port="1" />
		<edge from-layer="348" from-port="0" to-layer="349" to-port="2" />
		<edge from-layer="349" from-port="3" to-layer="354" to-port="0" />
		<edge from-layer="350" from-port="0" to-layer="354" to-port="1" />
		<edge from-layer="351" from-port="0" to-layer="354" to-port="2" />
		<edge from-layer="352" from-port="0" to-layer="354" to-port="3" />
		<edge from-layer="353" from-port="0" to-layer="354" to-port="4" />
		<edge from-layer="354" from-port="5" to-layer="356" to-port="0" />
		<edge from-layer="355" from-port="0" to-layer="356" to-port="1" />
		<edge from-layer="356" from-port="2" to-layer="362" to-port="0" />
		<edge from-layer="357" from-port="0" to-layer="361" to-port="1" />
		<edge from-layer="358" from-port="0" to-layer="361" to-port="2" />
		<edge from-layer="359" from-port="0" to-layer="361" to-port="3" />
		<edge from-layer="360" from-port="0" to-layer="361" to-port="4" />
		<edge from-layer="361" from-port="5" to-layer="362" to-port="1" />
		<edge from-layer="362" from-port="2" to-layer="367" to-port="0" />
		<edge from-layer="363" from-port="0" to-layer="367" to-port="1" />
		<edge from-layer="364" from-port="0" to-layer="367" to-port="2" />
		<edge from-layer="365" from-port="0" to-layer="367" to-port="3" />
		<edge from-layer="366" from-port="0" to-layer="367" to-port="4" />
		<edge from-layer="367" from-port="5" to-layer="372" to-port="0" />
		<edge from-layer="368" from-port="0" to-layer="369" to-port="0" />
		<edge from-layer="369" from-port="1" to-layer="371" to-port="0" />
		<edge from-layer="370" from-port="0" to-layer="371" to-port="1" />
		<edge from-layer="371" from-port="2" to-layer="372" to-port="1" />
		<edge from-layer="372" from-port="2" to-layer="374" to-port="0" />
		<edge from-layer="373" from-port="0" to-layer="374" to-port="1" />
		<edge from-layer="374" from-port="2" to-layer="375" to-port="0" />
		<edge from-layer="375" from-port="1" to-layer="380" to-port="0" />
		<edge from-layer="376" from-port="0" to-layer="380" to-port="1" />
		<edge from-layer="377" from-port="0" to-layer="380" to-port="2" />
		<edge from-layer="378" from-port="0" to-layer="380" to-port="3" />
		<edge from-layer="379" from-port="0" to-layer="380" to-port="4" />
		<edge from-layer="380" from-port="5" to-layer="385" to-port="0" />
		<edge from-layer="380" from-port="5" to-layer="633" to-port="0" />
		<edge from-layer="380" from-port="5" to-layer="482" to-port="0" />
		<edge from-layer="381" from-port="0" to-layer="382" to-port="0" />
		<edge from-layer="382" from-port="1" to-layer="384" to-port="0" />
		<edge from-layer="383" from-port="0" to-layer="384" to-port="1" />
		<edge from-layer="384" from-port="2" to-layer="385" to-port="1" />
		<edge from-layer="385" from-port="2" to-layer="387" to-port="0" />
		<edge from-layer="386" from-port="0" to-layer="387" to-port="1" />
		<edge from-layer="387" from-port="2" to-layer="388" to-port="0" />
		<edge from-layer="388" from-port="1" to-layer="393" to-port="0" />
		<edge from-layer="389" from-port="0" to-layer="393" to-port="1" />
		<edge from-layer="390" from-port="0" to-layer="393" to-port="2" />
		<edge from-layer="391" from-port="0" to-layer="393" to-port="3" />
		<edge from-layer="392" from-port="0" to-layer="393" to-port="4" />
		<edge from-layer="393" from-port="5" to-layer="395" to-port="0" />
		<edge from-layer="394" from-port="0" to-layer="395" to-port="1" />
		<edge from-layer="395" from-port="2" to-layer="398" to-port="0" />
		<edge from-layer="396" from-port="0" to-layer="398" to-port="1" />
		<edge from-layer="397" from-port="0" to-layer="398" to-port="2" />
		<edge from-layer="398" from-port="3" to-layer="403" to-port="0" />
		<edge from-layer="399" from-port="0" to-layer="403" to-port="1" />
		<edge from-layer="400" from-port="0" to-layer="403" to-port="2" />
		<edge from-layer="401" from-port="0" to-layer="403" to-port="3" />
		<edge from-layer="402" from-port="0" to-layer="403" to-port="4" />
		<edge from-layer="403" from-port="5" to-layer="405" to-port="0" />
		<edge from-layer="404" from-port="0" to-layer="405" to-port="1" />
		<edge from-layer="405" from-port="2" to-layer="411" to-port="0" />
		<edge from-layer="406" from-port="0" to-layer="410" to-port="1" />
		<edge from-layer="407" from-port="0" to-layer="410" to-port="2" />
		<edge from-layer="408" from-port="0" to-layer="410" to-port="3" />
		<edge from-layer="409" from-port="0" to-layer="410" to-port="4" />
		<edge from-layer="410" from-port="5" to-layer="411" to-port="1" />
		<edge from-layer="411" from-port="2" to-layer="416" to-port="0" />
		<edge from-layer="412" from-port="0" to-layer="416" to-port="1" />
		<edge from-layer="413" from-port="0" to-layer="416" to-port="2" />
		<edge from-layer="414" from-port="0" to-layer="416" to-port="3" />
		<edge from-layer="415" from-port="0" to-layer="416" to-port="4" />
		<edge from-layer="416" from-port="5" to-layer="421" to-port="0" />
		<edge from-layer="417" from-port="0" to-layer="418" to-port="0" />
		<edge from-layer="418" from-port="1" to-layer="420" to-port="0" />
		<edge from-layer="419" from-port="0" to-layer="420" to-port="1" />
		<edge from-layer="420" from-port="2" to-layer="421" to-port="1" />
		<edge from-layer="421" from-port="2" to-layer="423" to-port="0" />
		<edge from-layer="422" from-port="0" to-layer="423" to-port="1" />
		<edge from-layer="423" from-port="2" to-layer="424" to-port="0" />
		<edge from-layer="424" from-port="1" to-layer="429" to-port="0" />
		<edge from-layer="425" from-port="0" to-layer="429" to-port="1" />
		<edge from-layer="426" from-port="0" to-layer="429" to-port="2" />
		<edge from-layer="427" from-port="0" to-layer="429" to-port="3" />
		<edge from-layer="428" from-port="0" to-layer="429" to-port="4" />
		<edge from-layer="429" from-port="5" to-layer="434" to-port="0" />
		<edge from-layer="429" from-port="5" to-layer="579" to-port="0" />
		<edge from-layer="430" from-port="0" to-layer="431" to-port="0" />
		<edge from-layer="431" from-port="1" to-layer="433" to-port="0" />
		<edge from-layer="432" from-port="0" to-layer="433" to-port="1" />
		<edge from-layer="433" from-port="2" to-layer="434" to-port="1" />
		<edge from-layer="434" from-port="2" to-layer="436" to-port="0" />
		<edge from-layer="435" from-port="0" to-layer="436" to-port="1" />
		<edge from-layer="436" from-port="2" to-layer="438" to-port="0" />
		<edge from-layer="437" from-port="0" to-layer="438" to-port="1" />
		<edge from-layer="438" from-port="5" to-layer="440" to-port="0" />
		<edge from-layer="438" from-port="4" to-layer="452" to-port="0" />
		<edge from-layer="438" from-port="3" to-layer="461" to-port="0" />
		<edge from-layer="438" from-port="2" to-layer="470" to-port="0" />
		<edge from-layer="439" from-port="0" to-layer="440" to-port="1" />
		<edge from-layer="440" from-port="2" to-layer="442" to-port="0" />
		<edge from-layer="441" from-port="0" to-layer="442" to-port="1" />
		<edge from-layer="442" from-port="2" to-layer="445" to-port="0" />
		<edge from-layer="443" from-port="0" to-layer="445" to-port="1" />
		<edge from-layer="444" from-port="0" to-layer="445" to-port="2" />
		<edge from-layer="445" from-port="3" to-layer="448" to-port="0" />
		<edge from-layer="446" from-port="0" to-layer="448" to-port="1" />
		<edge from-layer="447" from-port="0" to-layer="448" to-port="2" />
		<edge from-layer="448" from-port="3" to-layer="450" to-port="0" />
		<edge from-layer="449" from-port="0" to-layer="450" to-port="1" />
		<edge from-layer="450" from-port="2" to-layer="473" to-port="0" />
		<edge from-layer="451" from-port="0" to-layer="452" to-port="1" />
		<edge from-layer="452" from-port="2" to-layer="454" to-port="0" />
		<edge from-layer="453" from-port="0" to-layer="454" to-port="1" />
		<edge from-layer="454" from-port="2" to-layer="457" to-port="0" />
		<edge from-layer="455" from-port="0" to-layer="457" to-port="1" />
		<edge from-layer="456" from-port="0" to-layer="457" to-port="2" />
		<edge from-layer="457" from-port="3" to-layer="459" to-port="0" />
		<edge from-layer="458" from-port="0" to-layer="459" to-port="1" />
		<edge from-layer="459" from-port="2" to-layer="472" to-port="0" />
		<edge from-layer="460" from-port="0" to-layer="461" to-port="1" />
		<edge from-layer="461" from-port="2" to-layer="463" to-port="0" />
		<edge from-layer="462" from-port="0" to-layer="463" to-port="1" />
		<edge from-layer="463" from-port="2" to-layer="466" to-port="0" />
		<edge from-layer="464" from-port="0" to-layer="466" to-port="1" />
		<edge from-layer="465" from-port="0" to-layer="466" to-port="2" />
		<edge from-layer="466" from-port="3" to-layer="468" to-port="0" />
		<edge from-layer="467" from-port="0" to-layer="468" to-port="1" />
		<edge from-layer="468" from-port="2" to-layer="471" to-port="0" />
		<edge from-layer="469" from-port="0" to-layer="470" to-port="1" />
		<edge from-layer="470" from-port="2" to-layer="471" to-port="1" />
		<edge from-layer="471" from-port="2" to-layer="472" to-port="1" />
		<edge from-layer="472" from-port="2" to-layer="473" to-port="1" />
		<edge from-layer="473" from-port="2" to-layer="475" to-port="0" />
		<edge from-layer="474" from-port="0" to-layer="475" to-port="1" />
		<edge from-layer="475" from-port="2" to-layer="477" to-port="0" />
		<edge from-layer="476" from-port="0" to-layer="477" to-port="1" />
		<edge from-layer="477" from-port="2" to-layer="574" to-port="0" />
		<edge from-layer="478" from-port="0" to-layer="479" to-port="0" />
		<edge from-layer="479" from-port="1" to-layer="481" to-port="0" />
		<edge from-layer="480" from-port="0" to-layer="481" to-port="1" />
		<edge from-layer="481" from-port="2" to-layer="482" to-port="1" />
		<edge from-layer="482" from-port="2" to-layer="484" to-port="0" />
		<edge from-layer="483" from-port="0" to-layer="484" to-port="1" />
		<edge from-layer="484" from-port="2" to-layer="486" to-port="0" />
		<edge from-layer="485" from-port="0" to-layer="486" to-port="1" />
		<edge from-layer="486" from-port="5" to-layer="488" to-port="0" />
		<edge from-layer="486" from-port="4" to-layer="500" to-port="0" />
		<edge from-layer="486" from-port="3" to-layer="509" to-port="0" />
		<edge from-layer="486" from-port="2" to-layer="518" to-port="0" />
		<edge from-layer="487" from-port="0" to-layer="488" to-port="1" />
		<edge from-layer="488" from-port="2" to-layer="490" to-port="0" />
		<edge from-layer="489" from-port="0" to-layer="490" to-port="1" />
		<edge from-layer="490" from-port="2" to-layer="493" to-port="0" />
		<edge from-layer="491" from-port="0" to-layer="493" to-port="1" />
		<edge from-layer="492" from-port="0" to-layer="493" to-port="2" />
		<edge from-layer="493" from-port="3" to-layer="496" to-port="0" />
		<edge from-layer="494" from-port="0" to-layer="496" to-port="1" />
		<edge from-layer="495" from-port="0" to-layer="496" to-port="2" />
		<edge from-layer="496" from-port="3" to-layer="498" to-port="0" />
		<edge from-layer="497" from-port="0" to-layer="498" to-port="1" />
		<edge from-layer="498" from-port="2" to-layer="521" to-port="0" />
		<edge from-layer="499" from-port="0" to-layer="500" to-port="1" />
		<edge from-layer="500" from-port="2" to-layer="502" to-port="0" />
		<edge from-layer="501" from-port="0" to-layer="502" to-port="1" />
		<edge from-layer="502" from-port="2" to-layer="505" to-port="0" />
		<edge from-layer="503" from-port="0" to-layer="505" to-port="1" />
		<edge from-layer="504" from-port="0" to-layer="505" to-port="2" />
		<edge from-layer="505" from-port="3" to-layer="507" to-port="0" />
		<edge from-layer="506" from-port="0" to-layer="507" to-port="1" />
		<edge from-layer="507" from-port="2" to-layer="520" to-port="0" />
		<edge from-layer="508" from-port="0" to-layer="509" to-port="1" />
		<edge from-layer="509" from-port="2" to-layer="511" to-port="0" />
		<edge from-layer="510" from-port="0" to-layer="511" to-port="1" />
		<edge from-layer="511" from-port="2" to-layer="514" to-port="0" />
		<edge from-layer="512" from-port="0" to-layer="514" to-port="1" />
		<edge from-layer="513" from-port="0" to-layer="514" to-port="2" />
		<edge from-layer="514" from-port="3" to-layer="516" to-port="0" />
		<edge from-layer="515" from-port="0" to-layer="516" to-port="1" />
		<edge from-layer="516" from-port="2" to-layer="519" to-port="0" />
		<edge from-layer="517" from-port="0" to-layer="518" to-port="1" />
		<edge from-layer="518" from-port="2" to-layer="519" to-port="1" />
		<edge from-layer="519" from-port="2" to-layer="520" to-port="1" />
		<edge from-layer="520" from-port="2" to-layer="521" to-port="1" />
		<edge from-layer="521" from-port="2" to-layer="523" to-port="0" />
		<edge from-layer="522" from-port="0" to-layer="523" to-port="1" />
		<edge from-layer="523" from-port="2" to-layer="525" to-port="0" />
		<edge from-layer="524" from-port="0" to-layer="525" to-port="1" />
		<edge from-layer="525" from-port="2" to-layer="574" to-port="1" />
		<edge from-layer="526" from-port="0" to-layer="527" to-port="0" />
		<edge from-layer="527" from-port="1" to-layer="529" to-port="0" />
		<edge from-layer="528" from-port="0" to-layer="529" to-port="1" />
		<edge from-layer="529" from-port="2" to-layer="530" to-port="1" />
		<edge from-layer="530" from-port="2" to-layer="532" to-port="0" />
		<edge from-layer="531" from-port="0" to-layer="532" to-port="1" />
		<edge from-layer="532" from-port="2" to-layer="534" to-port="0" />
		<edge from-layer="533" from-port="0" to-layer="534" to-port="1" />
		<edge from-layer="534" from-port="3" to-layer="557" to-port="0" />
		<edge from-layer="534" from-port="2" to-layer="566" to-port="0" />
		<edge from-layer="534" from-port="5" to-layer="536" to-port="0" />
		<edge from-layer="534" from-port="4" to-layer="548" to-port="0" />
		<edge from-layer="535" from-port="0" to-layer="536" to-port="1" />
		<edge from-layer="536" from-port="2" to-layer="538" to-port="0" />
		<edge from-layer="537" from-port="0" to-layer="538" to-port="1" />
		<edge from-layer="538" from-port="2" to-layer="541" to-port="0" />
		<edge from-layer="539" from-port="0" to-layer="541" to-port="1" />
		<edge from-layer="540" from-port="0" to-layer="541" to-port="2" />
		<edge from-layer="541" from-port="3" to-layer="544" to-port="0" />
		<edge from-layer="542" from-port="0" to-layer="544" to-port="1" />
		<edge from-layer="543" from-port="0" to-layer="544" to-port="2" />
		<edge from-layer="544" from-port="3" to-layer="546" to-port="0" />
		<edge from-layer="545" from-port="0" to-layer="546" to-port="1" />
		<edge from-layer="546" from-port="2" to-layer="569" to-port="0" />
		<edge from-layer="547" from-port="0" to-layer="548" to-port="1" />
		<edge from-layer="548" from-port="2" to-layer="550" to-port="0" />
		<edge from-layer="549" from-port="0" to-layer="550" to-port="1" />
		<edge from-layer="550" from-port="2" to-layer="553" to-port="0" />
		<edge from-layer="551" from-port="0" to-layer="553" to-port="1" />
		<edge from-layer="552" from-port="0" to-layer="553" to-port="2" />
		<edge from-layer="553" from-port="3" to-layer="555" to-port="0" />
		<edge from-layer="554" from-port="0" to-layer="555" to-port="1" />
		<edge from-layer="555" from-port="2" to-layer="568" to-port="0" />
		<edge from-layer="556" from-port="0" to-layer="557" to-port="1" />
		<edge from-layer="557" from-port="2" to-layer="559" to-port="0" />
		<edge from-layer="558" from-port="0" to-layer="559" to-port="1" />
		<edge from-layer="559" from-port="2" to-layer="562" to-port="0" />
		<edge from-layer="560" from-port="0" to-layer="562" to-port="1" />
		<edge from-layer="561" from-port="0" to-layer="562" to-port="2" />
		<edge from-layer="562" from-port="3" to-layer="564" to-port="0" />
		<edge from-layer="563" from-port="0" to-layer="564" to-port="1" />
		<edge from-layer="564" from-port="2" to-layer="567" to-port="0" />
		<edge from-layer="565" from-port="0" to-layer="566" to-port="1" />
		<edge from-layer="566" from-port="2" to-layer="567" to-port="1" />
		<edge from-layer="567" from-port="2" to-layer="568" to-port="1" />
		<edge from-layer="568" from-port="2" to-layer="569" to-port="1" />
		<edge from-layer="569" from-port="2" to-layer="571" to-port="0" />
		<edge from-layer="570" from-port="0" to-layer="571" to-port="1" />
		<edge from-layer="571" from-port="2" to-layer="573" to-port="0" />
		<edge from-layer="572" from-port="0" to-layer="573" to-port="1" />
		<edge from-layer="573" from-port="2" to-layer="574" to-port="2" />
		<edge from-layer="574" from-port="3" to-layer="751" to-port="0" />
		<edge from-layer="575" from-port="0" to-layer="576" to-port="0" />
		<edge from-layer="576" from-port="1" to-layer="578" to-port="0" />
		<edge from-layer="577" from-port="0" to-layer="578" to-port="1" />
		<edge from-layer="578" from-port="2" to-layer="579" to-port="1" />
		<edge from-layer="579" from-port="2" to-layer="581" to-port="0" />
		<edge from-layer="580" from-port="0" to-layer="581" to-port="1" />
		<edge from-layer="581" from-port="2" to-layer="583" to-port="0" />
		<edge from-layer="582" from-port="0" to-layer="583" to-port="1" />
		<edge from-layer="583" from-port="5" to-layer="585" to-port="0" />
		<edge from-layer="583" from-port="4" to-layer="599" to-port="0" />
		<edge from-layer="583" from-port="3" to-layer="610" to-port="0" />
		<edge from-layer="583" from-port="2" to-layer="621" to-port="0" />
		<edge from-layer="584" from-port="0" to-layer="585" to-port="1" />
		<edge from-layer="585" from-port="2" to-layer="587" to-port="0" />
		<edge from-layer="586" from-port="0" to-layer="587" to-port="1" />
		<edge from-layer="587" from-port="2" to-layer="590" to-port="0" />
		<edge from-layer="588" from-port="0" to-layer="590" to-port="1" />
		<edge from-layer="589" from-port="0" to-layer="590" to-port="2" />
		<edge from-layer="590" from-port="3" to-layer="593" to-port="0" />
		<edge from-layer="591" from-port="0" to-layer="593" to-port="1" />
		<edge from-layer="592" from-port="0" to-layer="593" to-port="2" />
		<edge from-layer="593" from-port="3" to-layer="595" to-port="0" />
		<edge from-layer="594" from-port="0" to-layer="595" to-port="1" />
		<edge from-layer="595" from-port="2" to-layer="597" to-port="0" />
		<edge from-layer="596" from-port="0" to-layer="597" to-port="1" />
		<edge from-layer="597" from-port="2" to-layer="624" to-port="0" />
		<edge from-layer="598" from-port="0" to-layer="599" to-port="1" />
		<edge from-layer="599" from-port="2" to-layer="601" to-port="0" />
		<edge from-layer="600" from-port="0" to-layer="601" to-port="1" />
		<edge from-layer="601" from-port="2" to-layer="604" to-port="0" />
		<edge from-layer="602" from-port="0" to-layer="604" to-port="1" />
		<edge from-layer="603" from-port="0" to-layer="604" to-port="2" />
		<edge from-layer="604" from-port="3" to-layer="606" to-port="0" />
		<edge from-layer="605" from-port="0" to-layer="606" to-port="1" />
		<edge from-layer="606" from-port="2" to-layer="608" to-port="0" />
		<edge from-layer="607" from-port="0" to-layer="608" to-port="1" />
		<edge from-layer="608" from-port="2" to-layer="623" to-port="0" />
		<edge from-layer="609" from-port="0" to-layer="610" to-port="1" />
		<edge from-layer="610" from-port="2" to-layer="612" to-port="0" />
		<edge from-layer="611" from-port="0" to-layer="612" to-port="1" />
		<edge from-layer="612" from-port="2" to-layer="615" to-port="0" />
		<edge from-layer="613" from-port="0" to-layer="615" to-port="1" />
		<edge from-layer="614" from-port="0" to-layer="615" to-port="2" />
		<edge from-layer="615" from-port="3" to-layer="617" to-port="0" />
		<edge from-layer="616" from-port="0" to-layer="617" to-port="1" />
		<edge from-layer="617" from-port="2" to-layer="619" to-port="0" />
		<edge from-layer="618" from-port="0" to-layer="619" to-port="1" />
		<edge from-layer="619" from-port="2" to-layer="622" to-port="0" />
		<edge from-layer="620" from-port="0" to-layer="621" to-port="1" />
		<edge from-layer="621" from-port="2" to-layer="622" to-port="1" />
		<edge from-layer="622" from-port="2" to-layer="623" to-port="1" />
		<edge from-layer="623" from-port="2" to-layer="624" to-port="1" />
		<edge from-layer="624" from-port="2" to-layer="626" to-port="0" />
		<edge from-layer="625" from-port="0" to-layer="626" to-port="1" />
		<edge from-layer="626" from-port="2" to-layer="628" to-port="0" />
		<edge from-layer="627" from-port="0" to-layer="628" to-port="1" />
		<edge from-layer="628" from-port="2" to-layer="737" to-port="0" />
		<edge from-layer="629" from-port="0" to-layer="630" to-port="0" />
		<edge from-layer="630" from-port="1" to-layer="632" to-port="0" />
		<edge from-layer="631" from-port="0" to-layer="632" to-port="1" />
		<edge from-layer="632" from-port="2" to-layer="633" to-port="1" />
		<edge from-layer="633" from-port="2" to-layer="635" to-port="0" />
		<edge from-layer="634" from-port="0" to-layer="635" to-port="1" />
		<edge from-layer="635" from-port="2" to-layer="637" to-port="0" />
		<edge from-layer="636" from-port="0" to-layer="637" to-port="1" />
		<edge from-layer="637" from-port="5" to-layer="639" to-port="0" />
		<edge from-layer="637" from-port="4" to-layer="653" to-port="0" />
		<edge from-layer="637" from-port="3" to-layer="664" to-port="0" />
		<edge from-layer="637" from-port="2" to-layer="675" to-port="0" />
		<edge from-layer="638" from-port="0" to-layer="639" to-port="1" />
		<edge from-layer="639" from-port="2" to-layer="641" to-port="0" />
		<edge from-layer="640" from-port="0" to-layer="641" to-port="1" />
		<edge from-layer="641" from-port="2" to-layer="644" to-port="0" />
		<edge from-layer="642" from-port="0" to-layer="644" to-port="1" />
		<edge from-layer="643" from-port="0" to-layer="644" to-port="2" />
		<edge from-layer="644" from-port="3" to-layer="647" to-port="0" />
		<edge from-layer="645" from-port="0" to-layer="647" to-port="1" />
		<edge from-layer="646" from-port="0" to-layer="647" to-port="2" />
		<edge from-layer="647" from-port="3" to-layer="649" to-port="0" />
		<edge from-layer="648" from-port="0" to-layer="649" to-port="1" />
		<edge from-layer="649" from-port="2" to-layer="651" to-port="0" />
		<edge from-layer="650" from-port="0" to-layer="651" to-port="1" />
		<edge from-layer="651" from-port="2" to-layer="678" to-port="0" />
		<edge from-layer="652" from-port="0" to-layer="653" to-port="1" />
		<edge from-layer="653" from-port="2" to-layer="655" to-port="0" />
		<edge from-layer="654" from-port="0" to-layer="655" to-port="1" />
		<edge from-layer="655" from-port="2" to-layer="658" to-port="0" />
		<edge from-layer="656" from-port="0" to-layer="658" to-port="1" />
		<edge from-layer="657" from-port="0" to-layer="658" to-port="2" />
		<edge from-layer="658" from-port="3" to-layer="660" to-port="0" />
		<edge from-layer="659" from-port="0" to-layer="660" to-port="1" />
		<edge from-layer="660" from-port="2" to-layer="662" to-port="0" />
		<edge from-layer="661" from-port="0" to-layer="662" to-port="1" />
		<edge from-layer="662" from-port="2" to-layer="677" to-port="0" />
		<edge from-layer="663" from-port="0" to-layer="664" to-port="1" />
		<edge from-layer="664" from-port="2" to-layer="666" to-port="0" />
		<edge from-layer="665" from-port="0" to-layer="666" to-port="1" />
		<edge from-layer="666" from-port="2" to-layer="669" to-port="0" />
		<edge from-layer="667" from-port="0" to-layer="669" to-port="1" />
		<edge from-layer="668" from-port="0" to-layer="669" to-port="2" />
		<edge from-layer="669" from-port="3" to-layer="671" to-port="0" />
		<edge from-layer="670" from-port="0" to-layer="671" to-port="1" />
		<edge from-layer="671" from-port="2" to-layer="673" to-port="0" />
		<edge from-layer="672" from-port="0" to-layer="673" to-port="1" />
		<edge from-layer="673" from-port="2" to-layer="676" to-port="0" />
		<edge from-layer="674" from-port="0" to-layer="675" to-port="1" />
		<edge from-layer="675" from-port="2" to-layer="676" to-port="1" />
		<edge from-layer="676" from-port="2" to-layer="677" to-port="1" />
		<edge from-layer="677" from-port="2" to-layer="678" to-port="1" />
		<edge from-layer="678" from-port="2" to-layer="680" to-port="0" />
		<edge from-layer="679" from-port="0" to-layer="680" to-port="1" />
		<edge from-layer="680" from-port="2" to-layer="682" to-port="0" />
		<edge from-layer="681" from-port="0" to-layer="682" to-port="1" />
		<edge from-layer="682" from-port="2" to-layer="737" to-port="1" />
		<edge from-layer="683" from-port="0" to-layer="684" to-port="0" />
		<edge from-layer="684" from-port="1" to-layer="686" to-port="0" />
		<edge from-layer="685" from-port="0" to-layer="686" to-port="1" />
		<edge from-layer="686" from-port="2" to-layer="687" to-port="1" />
		<edge from-layer="687" from-port="2" to-layer="689" to-port="0" />
		<edge from-layer="688" from-port="0" to-layer="689" to-port="1" />
		<edge from-layer="689" from-port="2" to-layer="691" to-port="0" />
		<edge from-layer="690" from-port="0" to-layer="691" to-port="1" />
		<edge from-layer="691" from-port="5" to-layer="693" to-port="0" />
		<edge from-layer="691" from-port="4" to-layer="707" to-port="0" />
		<edge from-layer="691" from-port="3" to-layer="718" to-port="0" />
		<edge from-layer="691" from-port="2" to-layer="729" to-port="0" />
		<edge from-layer="692" from-port="0" to-layer="693" to-port="1" />
		<edge from-layer="693" from-port="2" to-layer="695" to-port="0" />
		<edge from-layer="694" from-port="0" to-layer="695" to-port="1" />
		<edge from-layer="695" from-port="2" to-layer="698" to-port="0" />
		<edge from-layer="696" from-port="0" to-layer="698" to-port="1" />
		<edge from-layer="697" from-port="0" to-layer="698" to-port="2" />
		<edge from-layer="698" from-port="3" to-layer="701" to-port="0" />
		<edge from-layer="699" from-port="0" to-layer="701" to-port="1" />
		<edge from-layer="700" from-port="0" to-layer="701" to-port="2" />
		<edge from-layer="701" from-port="3" to-layer="703" to-port="0" />
		<edge from-layer="702" from-port="0" to-layer="703" to-port="1" />
		<edge from-layer="703" from-port="2" to-layer="705" to-port="0" />
		<edge from-layer="704" from-port="0" to-layer="705" to-port="1" />
		<edge from-layer="705" from-port="2" to-layer="732" to-port="0" />
		<edge from-layer="706" from-port="0" to-layer="707" to-port="1" />
		<edge from-layer="707" from-port="2" to-layer="709" to-port="0" />
		<edge from-layer="708" from-port="0" to-layer="709" to-port="1" />
		<edge from-layer="709" from-port="2" to-layer="712" to-port="0" />
		<edge from-layer="710" from-port="0" to-layer="712" to-port="1" />
		<edge from-layer="711" from-port="0" to-layer="712" to-port="2" />
		<edge from-layer="712" from-port="3" to-layer="714" to-port="0" />
		<edge from-layer="713" from-port="0" to-layer="714" to-port="1" />
		<edge from-layer="714" from-port="2" to-layer="716" to-port="0" />
		<edge from-layer="715" from-port="0" to-layer="716" to-port="1" />
		<edge from-layer="716" from-port="2" to-layer="731" to-port="0" />
		<edge from-layer="717" from-port="0" to-layer="718" to-port="1" />
		<edge from-layer="718" from-port="2" to-layer="720" to-port="0" />
		<edge from-layer="719" from-port="0" to-layer="720" to-port="1" />
		<edge from-layer="720" from-port="2" to-layer="723" to-port="0" />
		<edge from-layer="721" from-port="0" to-layer="723" to-port="1" />
		<edge from-layer="722" from-port="0" to-layer="723" to-port="2" />
		<edge from-layer="723" from-port="3" to-layer="725" to-port="0" />
		<edge from-layer="724" from-port="0" to-layer="725" to-port="1" />
		<edge from-layer="725" from-port="2" to-layer="727" to-port="0" />
		<edge from-layer="726" from-port="0" to-layer="727" to-port="1" />
		<edge from-layer="727" from-port="2" to-layer="730" to-port="0" />
		<edge from-layer="728" from-port="0" to-layer="729" to-port="1" />
		<edge from-layer="729" from-port="2" to-layer="730" to-port="1" />
		<edge from-layer="730" from-port="2" to-layer="731" to-port="1" />
		<edge from-layer="731" from-port="2" to-layer="732" to-port="1" />
		<edge from-layer="732" from-port="2" to-layer="734" to-port="0" />
		<edge from-layer="733" from-port="0" to-layer="734" to-port="1" />
		<edge from-layer="734" from-port="2" to-layer="736" to-port="0" />
		<edge from-layer="735" from-port="0" to-layer="736" to-port="1" />
		<edge from-layer="736" from-port="2" to-layer="737" to-port="2" />
		<edge from-layer="737" from-port="3" to-layer="739" to-port="0" />
		<edge from-layer="737" from-port="3" to-layer="741" to-port="0" />
		<edge from-layer="738" from-port="0" to-layer="739" to-port="1" />
		<edge from-layer="739" from-port="2" to-layer="745" to-port="0" />
		<edge from-layer="740" from-port="0" to-layer="741" to-port="1" />
		<edge from-layer="741" from-port="2" to-layer="742" to-port="0" />
		<edge from-layer="742" from-port="1" to-layer="744" to-port="0" />
		<edge from-layer="743" from-port="0" to-layer="744" to-port="1" />
		<edge from-layer="744" from-port="2" to-layer="745" to-port="1" />
		<edge from-layer="745" from-port="2" to-layer="747" to-port="0" />
		<edge from-layer="746" from-port="0" to-layer="747" to-port="1" />
		<edge from-layer="747" from-port="2" to-layer="749" to-port="0" />
		<edge from-layer="748" from-port="0" to-layer="749" to-port="1" />
		<edge from-layer="749" from-port="2" to-layer="750" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<Runtime_version value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<conversion_parameters>
			<framework value="tf" />
			<is_python_object value="True" />
		</conversion_parameters>
		<nncf>
			<friendly_names_were_updated value="True" />
			<quantization>
				<advanced_parameters value="{'overflow_fix': 'enable', 'quantize_outputs': False, 'inplace_statistics': True, 'disable_channel_alignment': True, 'disable_bias_correction': False, 'batchwise_statistics': None, 'activations_quantization_params': None, 'weights_quantization_params': None, 'quantizer_propagation_rule': 3, 'activations_range_estimator_params': {'min': {'statistics_type': 'min', 'aggregator_type': 'min', 'clipping_value': None, 'quantile_outlier_prob': 0.0001}, 'max': {'statistics_type': 'max', 'aggregator_type': 'max', 'clipping_value': None, 'quantile_outlier_prob': 0.0001}}, 'weights_range_estimator_params': {'min': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}, 'max': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}}, 'bias_correction_params': {'apply_for_all_nodes': False, 'threshold': None}, 'smooth_quant_alphas': {'convolution': -1, 'matmul': 0.95}, 'smooth_quant_alpha': None, 'backend_params': {}}" />
				<fast_bias_correction value="True" />
				<ignored_scope>
					<names value="['Identity:0', 'Identity_1:0', 'Identity_2:0', 'Transpose_2139', 'Transpose_2221', 'Transpose_2225', 'Transpose_2244', 'Transpose_2248', 'Transpose_2252', 'Transpose_2258', 'Transpose_2264', 'slim_x4_predictor/decoder/Exp', 'slim_x4_predictor/decoder/Minimum', 'slim_x4_predictor/decoder/add', 'slim_x4_predictor/decoder/add_1', 'slim_x4_predictor/decoder/mul', 'slim_x4_predictor/decoder/mul_1', 'slim_x4_predictor/decoder/mul_2', 'slim_x4_predictor/logits/concat', 'slim_x4_predictor/logits16_rows/Reshape', 'slim_x4_predictor/logits32_rows/Reshape', 'slim_x4_predictor/logits8_rows/Reshape', 'slim_x4_predictor/novelty/Abs', 'slim_x4_predictor/novelty/Cast_1', 'slim_x4_predictor/novelty/MatMul', 'slim_x4_predictor/novelty/Maximum', 'slim_x4_predictor/novelty/Maximum_1', 'slim_x4_predictor/novelty/Mean', 'slim_x4_predictor/novelty/Sqrt', 'slim_x4_predictor/novelty/Sum', 'slim_x4_predictor/novelty/add', 'slim_x4_predictor/novelty/mul', 'slim_x4_predictor/novelty/strided_slice', 'slim_x4_predictor/novelty/strided_slice_1', 'slim_x4_predictor/novelty/sub_1', 'slim_x4_predictor/novelty/truediv', 'slim_x4_predictor/novelty/truediv_1', 'slim_x4_predictor/offsets/concat', 'slim_x4_predictor/offsets16_rows/Reshape', 'slim_x4_predictor/offsets32_rows/Reshape', 'slim_x4_predictor/offsets8_rows/Reshape', 'slim_x4_predictor/unmirror_features/split', 'slim_x4_predictor/unmirror_logits16/GatherV2', 'slim_x4_predictor/unmirror_logits16/GatherV2_1', 'slim_x4_predictor/unmirror_logits16/GatherV2_2', 'slim_x4_predictor/unmirror_logits16/GatherV2_3', 'slim_x4_predictor/unmirror_logits16/Reshape_2', 'slim_x4_predictor/unmirror_logits16/Reshape_3', 'slim_x4_predictor/unmirror_logits16/Reshape_4', 'slim_x4_predictor/unmirror_logits16/Reshape_5', 'slim_x4_predictor/unmirror_logits16/Reshape_6', 'slim_x4_predictor/unmirror_logits16/Reshape_7', 'slim_x4_predictor/unmirror_logits16/add_2', 'slim_x4_predictor/unmirror_logits16/add_4', 'slim_x4_predictor/unmirror_logits16/add_7', 'slim_x4_predictor/unmirror_logits16/split', 'slim_x4_predictor/unmirror_logits16/split.0', 'slim_x4_predictor/unmirror_logits16/split.1', 'slim_x4_predictor/unmirror_logits16/split.2', 'slim_x4_predictor/unmirror_logits16/split.3', 'slim_x4_predictor/unmirror_logits16/truediv', 'slim_x4_predictor/unmirror_logits32/GatherV2', 'slim_x4_predictor/unmirror_logits32/GatherV2_1', 'slim_x4_predictor/unmirror_logits32/GatherV2_2', 'slim_x4_predictor/unmirror_logits32/GatherV2_3', 'slim_x4_predictor/unmirror_logits32/Reshape_2', 'slim_x4_predictor/unmirror_logits32/Reshape_3', 'slim_x4_predictor/unmirror_logits32/Reshape_4', 'slim_x4_predictor/unmirror_logits32/Reshape_5', 'slim_x4_predictor/unmirror_logits32/Reshape_6', 'slim_x4_predictor/unmirror_logits32/Reshape_7', 'slim_x4_predictor/unmirror_logits32/add_2', 'slim_x4_predictor/unmirror_logits32/add_4', 'slim_x4_predictor/unmirror_logits32/add_7', 'slim_x4_predictor/unmirror_logits32/split', 'slim_x4_predictor/unmirror_logits32/split.0', 'slim_x4_predictor/unmirror_logits32/split.1', 'slim_x4_predictor/unmirror_logits32/split.2', 'slim_x4_predictor/unmirror_logits32/split.3', 'slim_x4_predictor/unmirror_logits32/truediv', 'slim_x4_predictor/unmirror_logits8/GatherV2', 'slim_x4_predictor/unmirror_logits8/GatherV2_1', 'slim_x4_predictor/unmirror_logits8/GatherV2_2', 'slim_x4_predictor/unmirror_logits8/GatherV2_3', 'slim_x4_predictor/unmirror_logits8/Reshape_2', 'slim_x4_predictor/unmirror_logits8/Reshape_3', 'slim_x4_predictor/unmirror_logits8/Reshape_4', 'slim_x4_predictor/unmirror_logits8/Reshape_5', 'slim_x4_predictor/unmirror_logits8/Reshape_6', 'slim_x4_predictor/unmirror_logits8/Reshape_7', 'slim_x4_predictor/unmirror_logits8/add_2', 'slim_x4_predictor/unmirror_logits8/add_4', 'slim_x4_predictor/unmirror_logits8/add_7', 'slim_x4_predictor/unmirror_logits8/split', 'slim_x4_predictor/unmirror_logits8/split.0', 'slim_x4_predictor/unmirror_logits8/split.1', 'slim_x4_predictor/unmirror_logits8/split.2', 'slim_x4_predictor/unmirror_logits8/split.3', 'slim_x4_predictor/unmirror_logits8/truediv', 'slim_x4_predictor/unmirror_offsets16/GatherV2', 'slim_x4_predictor/unmirror_offsets16/GatherV2_1', 'slim_x4_predictor/unmirror_offsets16/GatherV2_2', 'slim_x4_predictor/unmirror_offsets16/GatherV2_3', 'slim_x4_predictor/unmirror_offsets16/Reshape_2', 'slim_x4_predictor/unmirror_offsets16/Reshape_3', 'slim_x4_predictor/unmirror_offsets16/Reshape_4', 'slim_x4_predictor/unmirror_offsets16/Reshape_5', 'slim_x4_predictor/unmirror_offsets16/Reshape_6', 'slim_x4_predictor/unmirror_offsets16/Reshape_7', 'slim_x4_predictor/unmirror_offsets16/add_2', 'slim_x4_predictor/unmirror_offsets16/add_4', 'slim_x4_predictor/unmirror_offsets16/add_7', 'slim_x4_predictor/unmirror_offsets16/mul', 'slim_x4_predictor/unmirror_offsets16/mul_1', 'slim_x4_predictor/unmirror_offsets16/mul_2', 'slim_x4_predictor/unmirror_offsets16/split', 'slim_x4_predictor/unmirror_offsets16/split.0', 'slim_x4_predictor/unmirror_offsets16/split.1', 'slim_x4_predictor/unmirror_offsets16/split.2', 'slim_x4_predictor/unmirror_offsets16/split.3', 'slim_x4_predictor/unmirror_offsets16/truediv', 'slim_x4_predictor/unmirror_offsets32/GatherV2', 'slim_x4_predictor/unmirror_offsets32/GatherV2_1', 'slim_x4_predictor/unmirror_offsets32/GatherV2_2', 'slim_x4_predictor/unmirror_offsets32/GatherV2_3', 'slim_x4_predictor/unmirror_offsets32/Reshape_2', 'slim_x4_predictor/unmirror_offsets32/Reshape_3', 'slim_x4_predictor/unmirror_offsets32/Reshape_4', 'slim_x4_predictor/unmirror_offsets32/Reshape_5', 'slim_x4_predictor/unmirror_offsets32/Reshape_6', 'slim_x4_predictor/unmirror_offsets32/Reshape_7', 'slim_x4_predictor/unmirror_offsets32/add_2', 'slim_x4_predictor/unmirror_offsets32/add_4', 'slim_x4_predictor/unmirror_offsets32/add_7', 'slim_x4_predictor/unmirror_offsets32/mul', 'slim_x4_predictor/unmirror_offsets32/mul_1', 'slim_x4_predictor/unmirror_offsets32/mul_2', 'slim_x4_predictor/unmirror_offsets32/split', 'slim_x4_predictor/unmirror_offsets32/split.0', 'slim_x4_predictor/unmirror_offsets32/split.1', 'slim_x4_predictor/unmirror_offsets32/split.2', 'slim_x4_predictor/unmirror_offsets32/split.3', 'slim_x4_predictor/unmirror_offsets32/truediv', 'slim_x4_predictor/unmirror_offsets8/GatherV2', 'slim_x4_predictor/unmirror_offsets8/GatherV2_1', 'slim_x4_predictor/unmirror_offsets8/GatherV2_2', 'slim_x4_predictor/unmirror_offsets8/GatherV2_3', 'slim_x4_predictor/unmirror_offsets8/Reshape_2', 'slim_x4_predictor/unmirror_offsets8/Reshape_3', 'slim_x4_predictor/unmirror_offsets8/Reshape_4', 'slim_x4_predictor/unmirror_offsets8/Reshape_5', 'slim_x4_predictor/unmirror_offsets8/Reshape_6', 'slim_x4_predictor/unmirror_offsets8/Reshape_7', 'slim_x4_predictor/unmirror_offsets8/add_2', 'slim_x4_predictor/unmirror_offsets8/add_4', 'slim_x4_predictor/unmirror_offsets8/add_7', 'slim_x4_predictor/unmirror_offsets8/mul', 'slim_x4_predictor/unmirror_offsets8/mul_1', 'slim_x4_predictor/unmirror_offsets8/mul_2', 'slim_x4_predictor/unmirror_offsets8/split', 'slim_x4_predictor/unmirror_offsets8/split.0', 'slim_x4_predictor/unmirror_offsets8/split.1', 'slim_x4_predictor/unmirror_offsets8/split.2', 'slim_x4_predictor/unmirror_offsets8/split.3', 'slim_x4_predictor/unmirror_offsets8/truediv']" />
				</ignored_scope>
				<model_type value="None" />
				<preset value="mixed" />
				<subset_size value="128" />
				<target_device value="ANY" />
			</quantization>
			<version value="3.5.0" />
		</nncf>
	</rt_info>
</net>
